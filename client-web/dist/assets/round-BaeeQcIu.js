var e=`### The three ways to play a room's round, its recap and its replay, in Brazilian Portuguese.

round-heading = Rodada { $number } · { $format }
    .match = Rodada { $number } de { $count } · { $format }
time-left = Restam { $time }
time-hurry = O tempo está quase no fim.
barred-watching = Você está assistindo a esta rodada.
barred-gave-up = Você desistiu. Pode voltar na próxima rodada.
give-up = Desistir
    .title = Desistir desta rodada?
    .about =
        { $mode ->
            [race] Seu tabuleiro fecha, e sua posição depende das casas que você já revelou.
            [split] Suas pistas passam para outra pessoa, e você não pontua. Ainda pode assistir.
           *[coop] Os outros continuam, e você não pontua. Ainda pode assistir.
        }
    .cancel = Continuar
    .confirm = Sim, desistir
    .refused = O servidor não aceitou. Talvez a rodada já tenha acabado.
team = Equipe
team-revealed = Casas reveladas: { $count }.
team-holds = Pistas na mão: { $count }.
standing-away = ausente
standing-gone = saiu
standing-gave-up = desistiu
standing-handless = sem pistas

## Looking and pointing

square-watched = { $player } está olhando aqui.
square-called = { $player } está apontando aqui.
talk-point = Apontar
    .square = Apontar para { $name }
    .clue = Apontar para a pista de { $name }
    .choose = Escolha uma casa para apontar
news-pointed = { $player } aponta para { $name } ({ $coordinate }).
news-pointed-clue = { $player } aponta para a pista de { $name } ({ $coordinate }).
unsaid-point = Talvez os outros não tenham visto. Confira sua conexão e aponte de novo.
unsaid-share = Essa pista não foi contada. Talvez já esteja com outra pessoa.
unsaid-rate_limited = Rápido demais. Espere um pouco e tente de novo.
unsaid-muted = O anfitrião silenciou você.

## Split clues. A message that ends in -split takes the place of the one without.

briefing-holder = Ninguém termina sem ajuda: conversem, conte as suas e peça as dos outros.
    .title = Você recebe pistas que mais ninguém vê.
briefing-empty = Peça as pistas dos outros e responda normalmente. O anfitrião pode passar uma mão para você.
    .title = Você não tem pistas na mão.
briefing-watcher = Você vê uma pista quando quem a tem a conta.
    .title = Cada pista vai para uma só pessoa.
briefing-read = Entendi
tile-own = Você
square-own = Só você vê esta pista.
square-held = A pista está com { $player }.
clue-own = Só na sua mão
clue-shared = Contada por { $player }
clue-asked = { $player } pede esta pista
held-by = Esta pista está com { $player }.
talk-ask = Pedir
    .label = Pedir a { $player } a pista de { $name }
talk-share = Contar
    .label = Contar a todos a pista de { $name }
news-asked = { $player } pede a { $holder } a pista de { $name } ({ $coordinate }).
news-asked-you = { $player } pede sua pista de { $name } ({ $coordinate }).
news-shared = { $player } conta a pista de { $name } ({ $coordinate }).
tap-checking-split = Conferindo { $name } com as pistas de todos…
tap-not_forced-split = Nem as pistas de todos juntas provam que { $name } é { $state }. Um erro.
counter-example-split = Só pelas suas pistas, { $name } poderia ser { $state }, como aqui. Outras mãos podem descartar este tabuleiro.
inspect-square-split = Pistas suas que tocam { $name }: { $count }. As de outras mãos também podem tocar.
hint-held =
    { $player } tem { $count ->
        [one] a pista
       *[other] as pistas
    } de { $names }.
hint-together = Conversem para entender o porquê.
hand-to-you = A mão de { $from } passou para você.
hand-from-you = Sua mão passou para { $to }.
hand-passed = A mão de { $from } passou para { $to }.
hand-left-to-you = A mão de alguém que saiu passou para você.
hand-left-passed = A mão de alguém que saiu passou para { $to }.
deal = Repassar
    .title = Repassar uma mão
    .about = Uma mão é uma parte das pistas, incluindo as que ainda virão. Repasse uma se quem a tem sumiu, ou para incluir quem chegou depois.
    .from = Tirar uma mão de
    .to = Entregar a
    .choice =
        { $player } ({ $count ->
            [0] nenhuma mão
            [one] 1 mão
           *[other] { $count } mãos
        })
    .nobody = Não há mais ninguém aqui para recebê-la.
    .cancel = Cancelar
    .confirm = Repassar
    .refused = A mão ficou onde estava. Ela só pode ir para quem está aqui jogando.

## Race

race-rules = O mesmo tabuleiro para todos. Cada erro bloqueia você por mais tempo.
race-bars = Progresso
race-all = Ver { $count }
race-bars-only = Os tabuleiros ficam ocultos até o fim da corrida.
race-locked = Bloqueio por mais { $seconds } s
race-solved = Os outros ainda estão correndo. Escolha alguém para assistir.
race-gave-up = Seu tabuleiro fechou. O resultado sai quando os outros terminarem.
race-watch = Assistir a { $player }
race-rival = Tabuleiro de { $player }
race-rival-out = { $player } parou, e o tabuleiro ficou sem resolver.
race-watching = Você está assistindo a { $player }, ao vivo.
race-back = Voltar à classificação
race-unwatchable = Não é possível mostrar esse tabuleiro agora.

## Recap

recap-won =
    { $players } { $count ->
        [one] venceu
       *[other] venceram
    }!
recap-unsolved =
    { $mode ->
        [race] Ninguém terminou
       *[other] Não foi desta vez
    }
recap-podium = Pódio
recap-unfinished = não terminou
recap-late-move = Sua última jogada chegou ao servidor depois do fim da rodada, por isso não valeu.
recap-columns =
    .player = Nome
    .squares = Casas
    .mistakes = Erros
    .wins = Vitórias
    .points = Pontos
ending-solved = A equipe resolveu em { $time }.
ending-finished = Ninguém mais está correndo.
ending-gave_up = Todos desistiram.
ending-absent = Quem ainda estava aqui já tinha terminado ou desistido. Os demais saíram ou perderam a conexão.
ending-time_up = O tempo acabou.
ending-host = O anfitrião encerrou a rodada.

## Replay

replay = Replay
replay-whose = Tabuleiro de quem
replay-loading = Buscando o replay…
replay-failed = O replay não carregou. Confira sua conexão.
replay-play = Reproduzir
replay-pause = Pausar
replay-previous = Momento anterior
replay-next = Próximo momento
replay-moment = Momento
replay-position = { $count } de { $last }
moment-start = O tabuleiro no começo.
moment-solution = A solução, com todas as pistas.
moment-someone = Alguém
moment-revealed = { $player } provou que { $name } é { $state }.
moment-mistake = { $player } errou em { $name }.
moment-hint = { $player } pediu uma dica.

## A race, for a screen reader

announce-leader = { $player } está na frente.
announce-own-lead = Você está na frente.
announce-finisher = { $player } terminou, na posição { $place }.

## Teams, formats and lanes. The teams' names follow the colours in teams.ts.

team-name =
    Equipe { $team ->
        [1] Rubi
        [2] Safira
        [3] Esmeralda
        [4] Ametista
        [5] Cobre
        [6] Turquesa
        [7] Fúcsia
        [8] Ouro
        [9] Ardósia
        [10] Índigo
        [11] Oliva
        [12] Cacau
        [13] Ameixa
        [14] Ônix
        [15] Oceano
       *[16] Pinheiro
    }
format =
    { $game ->
        [mystery] Mistério · { format-mode }
       *[deduction] { format-mode }
    }
format-mode =
    { $mode ->
        [race] Corrida
        [split] Pistas divididas
       *[coop] Cooperativo
    }
format-in-teams =
    { $game ->
        [mystery] Mistério em equipes
       *[deduction] { format-teams }
    }
format-teams =
    { $mode ->
        [split] Pistas divididas em equipes
       *[coop] Corrida de equipes
    }
pacer-ghost = Fantasma de uma partida anterior
    .short = Fantasma
pacer-par = Marcador de ritmo: par
    .short = Ritmo

## A match. A winner's gender is not known, so no word may depend on it.

match-won =
    { $count ->
        [one] { $players } vence o torneio!
       *[other] { $players } vencem o torneio!
    }
match-shared = { $count } pessoas dividem a vitória!
match-drawn = O torneio termina empatado
match-no-winner = O torneio termina sem que ninguém vença
award-fastest = Relâmpago
    .detail = Um tabuleiro em { $time }
award-most_squares = Faro fino
    .detail =
        { $count ->
            [one] 1 casa revelada
           *[other] { $count } casas reveladas
        }
award-flawless = Impecável
    .detail =
        { $count ->
            [one] 1 casa, e nenhum erro
           *[other] { $count } casas, e nenhum erro
        }
award-most_countries = Volta ao mundo
    .detail =
        { $count ->
            [one] 1 país descoberto
           *[other] { $count } países descobertos
        }
award-most_shared = Espírito de equipe
    .detail =
        { $count ->
            [one] 1 pista compartilhada
           *[other] { $count } pistas compartilhadas
        }
award-comeback = Virada
    .detail =
        { $count ->
            [one] Subiu 1 posição desde a primeira rodada
           *[other] Subiu { $count } posições desde a primeira rodada
        }

## Quick reactions

reactions = Reações
reaction-cheer = Viva
reaction-clap = Palmas
reaction-laugh = Risada
reaction-wow = Uau
reaction-think = Pensando
reaction-heart = Coração
reaction-sent = { $player } reage: { $reaction }

## A team race

team-rules =
    { $mode ->
        [split] Cada um tem pistas que mais ninguém vê, então conversem. Um erro bloqueia a equipe toda.
       *[coop] Todas as equipes têm o mesmo tabuleiro. Um erro bloqueia a equipe toda.
    }
standing-out = parou
team-yours = Você está na { $team }
team-mates = Sua equipe
    .more = e mais { $count }
team-locked = Sua equipe está bloqueada por { $seconds } s
    .own = Sua jogada bloqueou a equipe por { $seconds } s
    .by = A jogada de { $player } bloqueou a equipe por { $seconds } s
standings = Classificação
    .open =
        { $place ->
            [0] Classificação. Você está na { $team }.
           *[other] Classificação. A { $team } está na posição { $place } de { $count }.
        }
    .place = { $place }/{ $count }
    .close = Voltar ao jogo
team-chat = Chat da { $team }
    .empty = Só a sua equipe lê o que você escreve aqui.
    .field = Escreva para a { $team }
    .widen = Escrever para todos, até os rivais
    .only = Só { $team }
    .everyone = Todos
ending-teams-finished = Nenhuma equipe está mais correndo.

## Time that is added in a race

hint-cost = Cada passo de uma dica soma { $seconds } s ao seu tempo.
hint-cost-team = Cada passo de uma dica soma { $seconds } s ao tempo da sua equipe.
penalty-brief = +{ $seconds }\xA0s
penalty-hints = +{ $seconds }\xA0s por dicas
penalty-included = com { $seconds }\xA0s de acréscimo
handicap = handicap +{ $percent }%
handicap-brief = +{ $percent }%
handicap-warning = Handicap: uma vitória anterior aumenta o seu tempo nesta corrida.
recap-penalised = { $time }, com { $seconds }\xA0s de acréscimo

## Public races

race-no-lane = Esta corrida começou sem você. Você entra na próxima.
last-call = Última chamada! Alguém já terminou: restam { $seconds } s.
recap-alone = Resolvido em { $time }
versus-faster = Você levou { $time } a menos
versus-slower = Você levou { $time } a mais
versus-level = Você igualou o tempo
versus-unfinished = Você não terminou

## One's own place, and a match's table and finale

recap-place = Sua posição: { $place } de { $count }
    .team = Posição da sua equipe: { $place } de { $count }
    .match = Sua posição no torneio: { $place } de { $count }
match-table = O torneio após a rodada { $played } de { $count }
    .final = A tabela final
match-over =
    { $count ->
        [one] Fim do torneio, após 1 rodada
       *[other] Fim do torneio, após { $count } rodadas
    }
match-players = { $count } pessoas
match-points =
    { $count ->
        [one] 1 ponto
       *[other] { $count } pontos
    }
match-awards = Prêmios
`;export{e as default};