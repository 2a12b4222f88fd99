var e=`### Boards that have a link, in Brazilian Portuguese: sending one, its page, its ghosts, its results, and playing it in a room.

link-making = Criando o link…
link-field = Link deste tabuleiro
link-share = Enviar o link
link-challenge = Quem abrir joga este mesmo tabuleiro e corre contra o seu tempo. O link não entrega nenhuma resposta.
link-makers = Este é o link de quem criou o tabuleiro. Quem jogar entra na tabela de resultados dessa pessoa.
link-sign = Seu nome, para saberem quem enviou
link-named = As outras pessoas verão você como { $name }.
link-open = Abrir a página do tabuleiro
link-from = { $name } mandou um tabuleiro para você
    .someone = Um tabuleiro para você
    .you = Seu tabuleiro
link-players =
    { $count ->
        [0] Ainda sem jogadores
        [one] 1 pessoa
       *[other] { $count } pessoas
    }
link-language = Pistas em { $language }
link-notice = Vale sua primeira tentativa. Quem enviou e quem terminar vão ver seu nome, tempo, erros, dicas e jogadas. Quem jogar depois pode correr contra o seu ritmo.
    .earlier = Você já tinha começado este tabuleiro, e é essa tentativa que vale.
    .daily = Este é o tabuleiro diário de hoje, então também vale como o seu diário.
    .weekly = Este é um dos tabuleiros desta semana, então também vale para a sua semana.
    .seen = Você já viu este tabuleiro, e sua linha vai indicar isso.
link-closes = O último dia para começar é { DATETIME($day, month: "long", day: "numeric") }.
link-closed = Este tabuleiro fechou em { DATETIME($day, month: "long", day: "numeric") } e não aceita mais ninguém. Quem o enviou pode reabri-lo.
link-name = Seu nome para a tabela (opcional)
link-play = Jogar
    .own = Jogar meu tabuleiro
    .continue = Continuar
    .enter = Incluir meu resultado
    .see = Meu jogo
link-together = Jogar em uma sala
link-edit = Editar
link-redraw = Outras pistas
    .done = O tabuleiro tem pistas novas e o mesmo link.
closing = Último dia para começar
    .save = Definir
    .none = Sem data, ele fica aberto.
    .set = Ninguém mais pode começar depois de { DATETIME($day, month: "long", day: "numeric", year: "numeric") }. Quem terminar depois aparece como fora do prazo.
    .clear = Remover a data
withdraw = Excluir o link
    .shared = O link vai deixar de funcionar, e a tabela de resultados será apagada. Não dá para desfazer.
    .made = O link vai deixar de funcionar, e a tabela de resultados e tudo o que você escreveu serão apagados. Não dá para desfazer.

## Ghosts

ghosts = Quanto cada pessoa tinha avançado a esta altura
    .you = Você
    .sharer = Enviou
    .guest = Visitante
    .none = Ainda não há rivais. Você dita o ritmo.
    .withdrawn = O link foi excluído. Você ainda pode terminar.
    .hidden = Os fantasmas estão ocultos.
    .hide = Ocultar os fantasmas
    .show = Mostrar os fantasmas
    .again = Buscar os fantasmas

## Results

results = Resultados
    .none = Ninguém jogou ainda. Mande o link, e cada pessoa aparece aqui assim que começar.
    .order = A melhor pontuação vem primeiro: contam o tempo, os erros e as dicas. Escolha um nome para ver o replay.
    .csv = Baixar como CSV
results-title = Resultados · { $title }
results-back = Resultados
results-to-board = O tabuleiro
results-locked = Termine este tabuleiro para ver os resultados. Abra-o acima, em “{ results-to-board }”.
results-column =
    .player = Nome
    .time = Tempo
    .mistakes = Erros
    .hints = Dicas
results-progress = { $done } de { $squares }
results-remark =
    .sharer = enviou o link
    .in_room = em uma sala
    .seen_before = já tinha visto
    .late = fora do prazo
results-replay = Replay: { $name }
results-name = Ponha seu nome na sua linha
    .save = Salvar
results-remove = Remover uma linha
    .done = Pronto
    .one = Remover
    .named = Remover { $name }
    .question = Remover { $name } da tabela de vez?
stuck = Onde mais gente travou
    .step =
        O passo { $step } de { $steps }, que resolve { $names } com { $clues ->
            [1] uma só pista
           *[other] { $clues } pistas de uma vez
        }.
    .players =
        { $of ->
            [1] Foi ali que a única pessoa a jogar até agora parou ou pensou mais tempo.
           *[other]
                { $players ->
                    [1] Foi ali que 1 de { $of } pessoas parou ou pensou mais tempo.
                   *[other] Foi ali que { $players } de { $of } pessoas pararam ou pensaram mais tempo.
                }
        }
    .spoiler = Mostrar, mesmo sem eu ter jogado
spoiler = Você não jogou esta rodada. O replay entrega o tabuleiro inteiro.
    .daily = Esta rodada foi no tabuleiro diário. Se você assistir antes de resolvê-lo por conta própria, não entra no ranking dele.
    .weekly = Esta rodada foi em um tabuleiro desta semana. Se você assistir antes de resolvê-lo por conta própria, ele não conta no seu ranking semanal.
    .own = Um replay entrega o tabuleiro inteiro. Se você jogar depois, sua linha vai indicar que você já o tinha visto.
    .show = Ver o replay

## My boards

boards-none = Você ainda não tem tabuleiros. Crie um, ou resolva qualquer um e escolha “{ send-board }”.
boards-draft = Continuar seu rascunho
boards-new = Envie um tabuleiro novo
    .about = Um tabuleiro que nem você viu: para uma disputa ou como dever de casa.
    .make = Criar o link
boards-made = Criado em { DATETIME($day, month: "short", day: "numeric") }
boards-shared = Compartilhado em { DATETIME($day, month: "short", day: "numeric") }
boards-closed = Fechado
boards-kept = { $count } de no máximo { $limit }. Eles ficam enquanto sua conta existir.
    .guest = Como visitante, você só pode gerenciá-los neste navegador.

## In a room

source = Tabuleiro
    .new = Novo
    .daily = Diário
    .own = Meu
    .link = Link
source-day = Dia
source-today = O tabuleiro de hoje só pode ser jogado no modo cooperativo. Resolvê-lo mantém a sequência de quem joga. Quem o vir aqui não entra mais no ranking dele.
source-week = Este é um dos tabuleiros desta semana. Para quem o vir aqui antes de resolvê-lo por conta própria, ele não conta mais no ranking semanal.
source-own = Um dos seus tabuleiros
source-none = Você ainda não tem tabuleiros. Crie um na página inicial ou cole um link.
source-link = Cole o link de um tabuleiro
seen-by =
    { $count ->
        [one] { $players } já tinha visto este tabuleiro.
       *[other] { $players } já tinham visto este tabuleiro.
    }
    .nobody = Ninguém aqui viu este tabuleiro.

## Problems

problem-board-not_found = O link pode ter sido excluído ou estar incompleto. Pergunte a quem o enviou.
    .title = Este tabuleiro não existe
problem-board-forbidden = Só quem o criou ou compartilhou pode fazer isso, no navegador ou na conta que usou.
    .title = Este tabuleiro é de outra pessoa
problem-link_closed = Peça a quem o enviou para reabri-lo.
    .title = Este tabuleiro já fechou
problem-table_full = Não cabe mais ninguém na tabela de resultados. Peça um novo a quem o enviou.
    .title = Este tabuleiro está cheio
problem-too_many_boards = Exclua um em “{ my-boards }” e tente de novo.
    .title = Você chegou ao limite de tabuleiros por pessoa
problem-already_played = Você ainda pode mudar os textos. Para ter outras pistas ou imagens, crie um tabuleiro novo.
    .title = Outras pessoas já jogaram este tabuleiro
problem-no_chain = Tente de novo, ou edite o tabuleiro e escolha outro nível.
    .title = Não encontramos pistas para resolvê-lo sem chutar
problem-coop_only = Escolha “Cooperativo” ou um dia anterior.
    .title = O tabuleiro de hoje é só para o modo cooperativo
`;export{e as default};