var e=`### A room in Portuguese: its lobby, members, host's tools and chat.

## The lobby

lobby-people = Pessoas e sala
lobby-qr = Código QR que abre esta sala
lobby-locked = A sala está trancada: ninguém novo entra.
lobby-approval = Quem chega espera a permissão de quem organiza.
lobby-class-about = Cada estudante escaneia isto ou digita o código na página inicial.
lobby-project = Abrir o projetor em outra janela
lobby-first = O que jogar
lobby-next = O que vem agora
lobby-length = Quanto jogar
    .round = Uma rodada
    .match = Um torneio
lobby-players =
    { $count ->
        [0] ainda sem jogadores
        [one] 1 jogador
       *[other] { $count } jogadores
    }
lobby-options = Opções
lobby-columns = Colunas
lobby-rows = Linhas
lobby-source =
    .daily = Um tabuleiro diário
    .own = Um tabuleiro seu
    .link = O tabuleiro de um link
lobby-choose-board = escolha um tabuleiro nas opções
lobby-mode = Modo de jogo
lobby-limit = Limite de tempo
lobby-no-limit = Nenhum
    .summary = Sem limite de tempo
lobby-minutes = { $count } min

## The cards of the ways to play. Their titles are in round.ftl.

card-split-teams = As equipes competem no mesmo tabuleiro, e cada pessoa tem pistas de que sua equipe precisa.
    .pitch = Cada um tem uma pista. Conversem para vencer.
card-coop-teams = Cada equipe resolve em grupo sua cópia do tabuleiro. Vence a mais rápida.
card-race = O mesmo tabuleiro para cada um. Vence quem termina antes, e errar custa tempo.
card-coop = Um só tabuleiro, resolvido em grupo.
card-split = Um só tabuleiro, mas cada pista vai para uma pessoa. É preciso conversar.
card-mystery-teams = Cada equipe tem oito palpites para descobrir um país pela bandeira. Vence a que acertar primeiro.
card-mystery-race = Descubra um país com dicas sobre a bandeira e seus próprios palpites. Vence quem acertar primeiro.
card-mystery-coop = Descubram um país com dicas sobre a bandeira e oito palpites para o grupo todo.
card-needs =
    .more = Precisa de { $count } jogadores
    .fewer = Para { $count } no máximo

## The playlists of a match

playlist = Lista de rodadas
    .rounds =
        { $count ->
            [0] adicione uma rodada
            [one] 1 rodada
           *[other] { $count } rodadas
        }
    .length = { $count } rodadas, { $minutes } min no máximo.
    .fitted = Cada rodada se ajusta a quem estiver aqui. Com menos de quatro jogadores, cada um corre por si, e não em equipes.
playlist-quick = Mistura rápida
    .about = Uma corrida, uma bandeira e pistas divididas em equipes.
playlist-teams = Noite de equipes
    .about = Tabuleiros e bandeiras, tudo em equipes.
playlist-lesson = Aula em turma
    .about = Um aquecimento individual, e depois equipes que precisam conversar.
playlist-flags = Só bandeiras
    .about = Corridas para descobrir o país.
playlist-own = Do seu jeito
    .about = Escolha as rodadas e a ordem.
    .add = Toque em um cartão para adicionar uma rodada
    .full = Um torneio tem { $count } rodadas no máximo
    .rounds = Rodadas do torneio
playlist-round =
    .add = Adicionar: { $title }
    .up = Subir a rodada { $number }: { $title }
    .down = Descer a rodada { $number }: { $title }
    .remove = Remover a rodada { $number }: { $title }
playlist-start = Começar o torneio
    .round = Começar a rodada { $number }
playlist-coming = Rodada { $number } de { $count }: { $title }
    .alone = Com menos de quatro jogadores, cada um corre por si.
    .fitted = Pistas divididas é para 2 a 8: uma só pessoa joga no cooperativo, e mais de oito, em equipes.

## Teams between rounds

teams-heading = Equipes
    .move = Toque em alguém para trocar de equipe.
    .choose = Você pode escolher sua equipe.
teams-count = Número de equipes
    .fewer = Menos equipes
    .more = Mais equipes
teams-sizes =
    .bare = { $teams } equipes
    .even = { $teams } equipes de { $least }
    .uneven = { $teams } equipes de { $least } ou { $most }
    .kept = suas { $teams } equipes
    .anew = { $sizes }, sorteadas de novo
teams-deal = Sortear { $teams } equipes
    .again = Sortear de novo
teams-clear = Desfazer as equipes
teams-own = Sua equipe
teams-empty = Ninguém ainda
teams-none = Ainda sem equipe
teams-join = Entrar
    .named = Entrar: { $team }
teams-move = Mover { $name } para

## A public room

public-heading = Corrida pública
    .about = As corridas começam sozinhas, uma após a outra. As raias vazias ficam com fantasmas de partidas anteriores ou um marcador de ritmo.
public-next = Próxima corrida em
    .starting = Começando
    .empty = A próxima corrida começa quando alguém ocupar um lugar.
    .closed = Esta sala já teve sua última corrida. Saia e escolha “{ public-play }” para ir a outra.
public-leave = Sair
public-watching = Você está assistindo. Duas corridas sem jogar liberam seu lugar.

## One's own name and picture

own-card = Você nesta sala
    .name = Você joga como
    .pupil = Nesta turma você é
    .pupil-about = Procure este nome no telão. Só quem abriu a turma vê o seu.
    .team = Você está na { $team }
own-picture = Trocar imagem
own-name = Trocar nome
avatar =
    .owl = Coruja
    .ninja = Ninja
    .duck = Pato
    .cat = Gato preto
    .drone = Robô voador
    .frog = Sapo
    .planet = Planeta
    .lion = Leão
    .horse = Cavalo
    .toadstool = Cogumelo
    .bee = Abelha
    .radio = Robô rádio
    .rabbit = Coelho
    .comet = Cometa
    .chef = Chef
    .robin = Passarinho
    .dog = Cachorro robô
    .potion = Poção
    .mummy = Múmia
    .ship = Veleiro
    .rover = Robô explorador
    .snowflake = Floco de neve
    .swan = Cisne
    .bunny = Fantasia de coelho
    .moon = Lua
    .saw = Robô serra
    .gem = Joia
    .pear = Pera
    .castle = Castelo
    .honey = Pote de mel
    .lighthouse = Farol
    .tulip = Tulipa
    .sheep = Ovelha
    .witch = Bruxa
    .goat = Cabra
    .cow = Vaca
    .pig = Porco
    .kitten = Gato dormindo
    .painter = Robô pintor
    .shell = Concha

## Members. A member's gender is not known, so no word may depend on it.

member-you = você
member-host = organiza
member-stand-in = organiza por enquanto
member-owner = organiza ao voltar
member-watching = assistindo
member-here = presente
member-away = ausente
member-gone = sem conexão
member-left = saiu
member-muted = sem voz
member-points =
    { $count ->
        [0] pontos
        [one] ponto
       *[other] pontos
    }
member-spectators = { $count } assistindo
member-audience = Espectadores
member-find = Procurar alguém
member-none-found = Ninguém aqui tem esse nome.
member-name = Nome nesta sala
member-rename = Renomear
member-muted-name = Enquanto estiver sem voz, você não pode mudar de nome.

## One's own place

place-title = Seu lugar
place-playing = Você tem um lugar.
place-seat-kept = Você tem um lugar, mas esta página só assiste.
place-watching = Você está assistindo, e há um lugar livre.
place-watching-full = Você está assistindo. Por enquanto, todos os lugares estão ocupados.
place-watching-locked = Você está assistindo. Enquanto a sala estiver trancada, não dá para ocupar um lugar.
place-watching-approval = Você está assistindo. Para ocupar um lugar, você espera na porta até deixarem você entrar.
place-hosting-full = Todos os lugares estão ocupados, então você organiza sem jogar. Dá para ocupar um quando vagar.
place-sit = Ocupar um lugar
place-return = Ir para seu lugar
place-stand = Só assistir
place-projector = Tela de projetor
place-ordinary = Tela normal
place-leave = Sair da sala
    .question = Sair desta sala? Seus pontos ficam, caso você volte.
    .question-locked = Sair desta sala? Ela está trancada, então talvez você não consiga voltar.

## The host's tools

host-tools = Controles da sala
host-tools-about = Escolha um nome na lista para renomear, silenciar ou remover alguém, ou para passar a organização.
host-locked = Trancar a sala
    .about = Ninguém novo entra, e quem veio assistir não ocupa um lugar.
host-approval = Aprovar quem chega
    .about = Cada pessoa espera até você deixar entrar.
host-chat_off = Desligar o chat
    .about = Ninguém pode escrever, nem você.
host-pinned = Fixar a organização
    .about = Ninguém substitui você se sua conexão cair.
host-reactions_off = Desligar as reações
    .about = Ninguém pode mandar aplausos nem risadas.
host-race_hints = Dicas nas corridas
    .about = A partir da próxima rodada. Cada passo de uma dica soma 10 segundos.
host-top_five = Só os cinco primeiros
    .about = O projetor não mostra ninguém abaixo do quinto lugar.
host-choose_teams = Deixar que escolham
    .about = Cada pessoa pode trocar de equipe.
host-handicap = Handicap
    .about = Quem vence uma corrida leva tempo a mais na seguinte, para que a mesma pessoa não vença todas.
host-end-match = Encerrar o torneio antes
    .question = Encerrar o torneio agora? As rodadas já jogadas decidem.
host-mute = Silenciar
host-unmute = Devolver a voz
host-hand-over = Passar a organização
    .question = Passar a organização para { $name }? Você perde os controles da sala.
host-kick = Remover
    .question = Remover { $name }? Essa pessoa não poderá voltar a esta sala.
host-end-round = Encerrar a rodada
    .question = Encerrar a rodada para todos? Os pontos contam como estão.
host-waiting = Esperando para entrar ({ $count })
host-knock =
    { $count ->
        [one] Na porta: { $name }
       *[other] { $count } pessoas estão na porta
    }
host-wants-to-watch = só para assistir
host-approve = Admitir
host-approve-all = Admitir todo mundo
host-turn-away = Recusar
    .question = Recusar { $name }? Essa pessoa não poderá pedir de novo.

## Chat

chat-title = Chat
chat-open =
    { $count ->
        [0] Chat
        [one] Chat, 1 não lida
       *[other] Chat, { $count } não lidas
    }
chat-close = Fechar o chat
chat-lines = O que foi dito
chat-empty = Ninguém disse nada ainda.
chat-field = Escreva para a sala
chat-send = Enviar
chat-spare =
    { $count ->
        [0] Não resta nenhum caractere
        [one] Resta 1 caractere
       *[other] Restam { $count } caracteres
    }
chat-too-long = Passou do limite em { $count }. Cabem { $most } caracteres por mensagem.
chat-too-fast = Não enviada: muitas mensagens seguidas. Envie de novo em um instante.
chat-refused = A mensagem não foi enviada. Confira e tente de novo.
chat-muted = Quem organiza silenciou você. Ainda dá para ler e jogar.
chat-off = Quem organiza desligou o chat.

## Outside the room

outside-full = Todos os lugares estão ocupados. Você pode assistir e ocupar um lugar quando vagar.
    .title = Esta sala está cheia
outside-watch = Assistir
outside-locked = Peça a quem organiza para destrancá-la e tente de novo.
    .title = Esta sala está trancada
outside-kicked = Você não pode mais entrar nesta sala. Dá para abrir a sua na página inicial.
    .title = Quem organiza fechou esta sala para você
outside-closed = Quem administra este servidor a encerrou para todo mundo. Dá para abrir outra na página inicial.
    .title = Esta sala foi encerrada
outside-left = Se você entrar de novo, seus pontos estarão lá.
    .title = Você saiu da sala
outside-rejoin = Entrar de novo
outside-waiting = { $host } precisa deixar você entrar. Mantenha esta página aberta, e a sala aparece sozinha.
    .title = Esperando para entrar
outside-stop-waiting = Desistir de esperar

## Refusals

problem-round-not_two_to_eight = Pistas divididas precisa de 2 a 8 jogadores, em cada equipe se houver equipes. Espere mais gente ou escolha outro modo.
    .title = A rodada não começou
problem-too_few_for_teams = Há mais equipes que jogadores. Espere mais gente ou escolha outro modo.
    .title = A rodada não começou
problem-names_fixed = Em uma turma, peça a quem organiza. Em uma corrida pública, o nome só muda uma vez.
    .title = Aqui você não pode mudar seu nome
problem-reactions_off = Você ainda pode jogar.
    .title = Quem organiza desligou as reações
problem-round-no_players = Ninguém ocupou um lugar ainda. Espere alguém entrar ou ocupe um você.
    .title = A rodada não começou
problem-not_host = Outra pessoa organiza esta sala agora.
    .title = Só quem organiza pode fazer isso
problem-muted = Peça sua voz de volta a quem organiza.
    .title = Você está sem voz
problem-order-forbidden = A sala pode ter mudado nesse meio-tempo. Confira e tente de novo.
    .title = Isso não foi feito
problem-order-not_found = Talvez a pessoa tenha acabado de sair.
    .title = Isso não foi feito
`;export{e as default};