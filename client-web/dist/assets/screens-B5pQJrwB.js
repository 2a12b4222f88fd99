var e=`### Every screen in Brazilian Portuguese, apart from clues and what a theme says.
### Portuguese counts 0 as "one", so each plural here gives 0 a variant of its own.

product = Hunchless
window-title = { $title } · { product }
to-front = Ir para a página inicial
try-again = Tentar de novo
try-again-in = Tente de novo { $when }.
reload = Recarregar
dismiss = Fechar
cancel = Cancelar
settings-title = Configurações
menu = Menu
page-loading = Buscando a página…
theme-loading = Buscando as imagens…

## Front page

front-title = Sem palpites. Só provas.
front-pitch = Toda pista é verdadeira, e você nunca precisa chutar.
front-daily = Jogar o tabuleiro de hoje
front-today =
    { $progress ->
        [started] Continuar o jogo de hoje
        [finished] Ver o tabuleiro de hoje
       *[open] { front-daily }
    }
front-tutorial = Primeira vez? Aprenda em dois minutos
front-daily-note = O mesmo tabuleiro para todos. Sem cadastro.
front-daily-seen = Você já viu o tabuleiro de hoje em uma sala. Ainda pode jogar por conta própria, mas sem entrar no ranking.
friends-title = Jogue com amigos
friends-about = Compartilhe um link e joguem ao vivo: juntos, em corrida ou equipe contra equipe. Uma turma usa nomes inventados e não tem chat.
friends-open = Abrir uma sala
friends-class = Abrir uma turma
friends-code = Ou digite o código de uma sala
friends-join = Entrar
public-title = Corra com quem estiver aqui
public-about = Uma corrida pública e curta, que começa sozinha em segundos.
public-game = Jogo
    .deduction = Dedução
    .mystery = Mistério
public-playing =
    { $count ->
        [0] Ninguém joga isto agora. Você correria com fantasmas ou um marcador de ritmo.
        [one] 1 pessoa está jogando agora.
       *[other] { $count } pessoas estão jogando agora.
    }
public-play = Jogar agora
my-rooms = Minhas salas
    .own =
        { $kind ->
            [class] Sua turma
           *[room] Sua sala
        }
    .joined =
        { $kind ->
            [class] Turma de { $name }
           *[room] Sala de { $name }
        }
    .seen = { DATETIME($day, month: "short", day: "numeric") }
    .all = Mostrar todas as { $count }
    .fewer = Mostrar menos
mystery-title = Mistério
mystery-about = Descubra o país oculto com dicas sobre a bandeira dele. Cada palpite errado traz mais uma dica.
mystery-play = Jogar Mistério
studio-title = Seus próprios tabuleiros
studio-about = Ponha seus amigos ou sua turma em um tabuleiro e mande o link.
studio-open = Criar tabuleiro
my-boards = Meus tabuleiros
free-title = Jogo livre
free-about = Um tabuleiro novo, do tamanho e da dificuldade que você quiser.
free-start = Começar um tabuleiro
choose-level = Nível
choose-size = Tamanho
size-columns = { $width } colunas
choose-theme = Tema
theme-any = Qualquer tema
level-choice = { $level } · { level-name }
level-named = Nível { $level } · { level-name }
level-name =
    { $level ->
        [1] Leve
        [2] Fácil
        [3] Médio
        [4] Puxado
        [5] Difícil
        [6] Árduo
       *[7] Diabólico
    }
making-board = Criando o tabuleiro…

## Editions. $when is a phrase such as "em 5 horas".

calendar-loading = Buscando o calendário…
progress-locked = Bloqueado
progress-open = Não iniciado
progress-started = Em andamento
progress-finished = Resolvido
progress-finished-in = Resolvido em { $time }
week-title = Esta semana
week-about = Sete tabuleiros de um mesmo tema. Abre um por dia, de uma segunda leve a um domingo diabólico.
week-open = Ver a edição da semana
week-day = { DATETIME($day, weekday: "long") }
week-unlocks = Abre { $when }
week-finished = Você resolveu { $count } de 7.
week-next-edition = Uma nova semana começa { $when }.
archive-title = Arquivo
archive-about = Perdeu um dia? Todos os tabuleiros diários ficam aqui, para jogar quando quiser.
archive-since = Um para cada dia desde { DATETIME($day, day: "numeric", month: "long", year: "numeric") }, mais difíceis ao longo de cada semana.
archive-young = Este servidor é novo, então o arquivo ainda é curto. Ele ganha um tabuleiro por dia.
    .link = No jogo livre, na página inicial, há quantos você quiser.
archive-open = Explorar o arquivo
archive-months = Meses
archive-earlier = Mês anterior
archive-later = Mês seguinte
archive-month = { DATETIME($month, month: "long", year: "numeric") }
archive-day = { DATETIME($day, weekday: "long", month: "long", day: "numeric") }. Nível { $level }. { $status }.
archive-finished =
    { $open ->
        [0] Não há tabuleiros neste mês.
       *[other] Você resolveu { $count } de { $open } neste mês.
    }
heading-daily = Diário · { DATETIME($day, month: "numeric", day: "numeric") }
heading-weekly = Semanal · { DATETIME($day, weekday: "short") }
heading-archive = Arquivo · { DATETIME($day, month: "numeric", day: "numeric") }
heading-shared = Tabuleiro compartilhado
new-day = O relógio de um tabuleiro novo só começa a contar quando você o abre.
    .title = Um novo dia começou
    .unfinished = O tabuleiro que você não terminou está do jeito que você deixou.
continue-yesterday = Continuar o tabuleiro de ontem
continue-earlier = Continuar o de { DATETIME($day, month: "long", day: "numeric") }
finish-daily-in = O próximo tabuleiro diário chega { $when }.
finish-weekly-in = Você está em dia. O próximo tabuleiro abre { $when }.
finish-next-weekly = Jogar o de { DATETIME($day, weekday: "long") }
finish-next-archive = Jogar o de { DATETIME($day, month: "long", day: "numeric") }

## Play

play-loading = Buscando o tabuleiro…
play-held-up = Esta página continua tentando, e o tabuleiro vai abrir sozinho.
level = Nível { $level }
mistakes =
    { $count ->
        [0] 0 erros
        [one] 1 erro
       *[other] { $count } erros
    }
board = Tabuleiro
    .what-if = Tabuleiro, com suposições
    .counter-example = Outro tabuleiro que respeita as pistas
board-row = Linha
square = { $name }, { $coordinate }, { $tag }, { $state }.
square-hidden = ainda não se sabe
square-checking = em verificação
square-by = Quem revelou: { $player }.
square-clue = Pista: { $clue }
square-remark = Sem pista. Diz: { $line }
square-line = Diz: { $line }
clues = Pistas
clues-folded = Pistas usadas ({ $count })
clue-opening = Inicial
answers = O que as pistas provam sobre { $name } ({ $coordinate }, { $tag })?
    .close = Ocultar as respostas
tap-checking = Verificando { $name } no servidor. Você pode continuar assim que ele responder.
tap-not_forced = As pistas não provam que { $name } é { $state }. Um erro. Escolha de novo.
tap-earlier = Responder que { $name } é { $state } foi um erro.
tap-already_revealed = A casa de { $name } já estava revelada. Isso não conta como erro.
tap-unavailable = O servidor não conseguiu verificar { $name }. Nada foi contado. Tente de novo daqui a pouco.
tap-refused = O servidor não aceitou essa resposta. Nada foi contado. Recarregue a página.
announce-revealed = { $name } é { $state }.
announce-clue = Nova pista: { $clue }
announce-mistake = { $player } errou em { $name }.
finish-title =
    { $mistakes ->
        [0] Resolvido sem nenhum erro!
       *[other] Resolvido!
    }
finish-time = Tempo
finish-mistakes = Erros
finish-another = Jogar outro tabuleiro

## Rooms

name-room = Você está entrando na sala { $code }.
name-title = Como podemos chamar você?
name-why = As outras pessoas da sala vão ver este nome. Em uma turma, só quem a abriu. Só perguntamos uma vez.
name-label = Seu nome
name-submit = Entrar na sala
room-opening = Abrindo uma sala…
room-joining = Entrando na sala…
room-title = Sala { $code }
room-code = Código da sala
room-about = Mande o link para seus amigos ou passe o código. Eles também podem entrar no meio de uma rodada.
room-players = Jogadores ({ $count } de { $seats })
roster = Jogadores
invite-link = Link desta sala
invite-copy = Copiar
invite-copied = Copiado. Agora é só mandar para seus amigos.
invite-by-hand = Este navegador não copiou o link. Ele está selecionado, então copie dali.
round-first = Começar a rodada
round-next = Começar a próxima rodada
round-waiting-first = Esperando { $host } começar a rodada.
round-waiting-next = Esperando { $host } começar a próxima rodada.

## Problems: problem-SUBJECT-CAUSE, or else problem-CAUSE, or else problem.

problem = Recarregue a página e tente de novo.
    .title = Algo deu errado
problem-unreachable = Verifique sua conexão e tente de novo.
    .title = O servidor não respondeu
why-start-rate_limited = Este servidor limita quantos visitantes, salas e jogos cada pessoa ou rede pode criar em pouco tempo.
why-start-unavailable = Ele não pode começar nada novo agora.
why-name-rate_limited = Este servidor limita quantos jogadores e nomes novos podem vir de uma mesma rede.
problem-unavailable = Espere um pouco e tente de novo.
    .title = O servidor está ocupado
problem-rate_limited = Espere um minuto e tente de novo.
    .title = Muitas solicitações
why-start-too_many_open = Você chegou ao limite de abas, salas ou jogos abertos por pessoa.
problem-too_many_open = Feche algumas abas ou espere meio minuto e tente de novo.
    .title = Você tem muita coisa aberta
why-start-address_full = As pessoas da sua rede chegaram ao limite de abas, salas ou jogos abertos por rede.
problem-address_full = Tente de novo quando alguns forem fechados, ou use outra rede.
    .title = Sua rede tem muita coisa aberta
why-start-too_many_stored = Este servidor não guarda mais jogos inacabados nem salas para uma mesma pessoa.
problem-too_many_stored = Continue um que você já começou ou espere alguns expirarem.
    .title = Você tem jogos ou salas demais guardados
why-start-server_full = Ele não tem espaço para começar nada novo agora.
problem-server_full = Espere um pouco e tente de novo. O que você já começou está salvo.
    .title = O servidor está cheio ou ocupado demais
problem-unauthorized = Recarregue a página para continuar como visitante. Este site precisa de cookies.
    .title = Sua sessão terminou
problem-banned = Se isso parece um engano, fale com quem administra o servidor.
    .title = Este perfil foi banido
problem-page-not_found = Confira o endereço ou comece pela página inicial.
    .title = Esta página não existe
problem-play-not_found = Confira o endereço ou comece um novo tabuleiro na página inicial.
    .title = Este tabuleiro não existe
problem-play-forbidden = Este endereço só abre para quem começou o tabuleiro. Quando terminar, essa pessoa pode mandar o link para você.
    .title = Este tabuleiro é de outra pessoa
problem-day-forbidden = Cada tabuleiro abre no seu próprio dia. Volte nesse dia ou jogue um anterior.
    .title = Esse dia ainda não chegou
problem-day-not_found = Os tabuleiros deste servidor começam depois dessa data. Todos estão no arquivo.
    .title = Não houve tabuleiro nesse dia
problem-day-bad_request = Confira o endereço ou escolha um dia no arquivo.
    .title = Esse dia não existe
problem-room-not_found = Confira o código ou peça que mandem o link de novo.
    .title = Esta sala não existe
problem-room-forbidden = Fale com quem a organiza ou abra sua própria sala na página inicial.
    .title = Você não pode entrar nesta sala
problem-part-unreachable = Confira sua conexão e recarregue a página. Seu jogo está salvo.
    .title = Uma parte desta página não carregou
problem-theme-unreachable = Verifique sua conexão e tente de novo. Seu jogo está salvo.
    .title = As imagens não carregaram
problem-name-bad_request = Use de 1 a 30 caracteres.
    .title = Esse nome não serve
problem-offensive = Ele tem uma palavra que este servidor não permite. Escolha outro.
    .title = Esse nome não serve
problem-board-offensive = O texto dele tem uma palavra que este servidor não permite. Troque-a e tente de novo.
    .title = Esse tabuleiro foi recusado
problem-round-forbidden = Só quem organiza a sala pode começar uma, depois que a anterior terminar.
    .title = A rodada não começou

## How to play. $gender is that of $square, and $first and $second agree with it.

a-square =
    { $gender ->
        [feminine] uma
       *[masculine] um
    } { $square }
the-squares =
    { $gender ->
        [feminine] As
       *[masculine] Os
    } { $squares }

rules-title = Como jogar
rules-read = Toda pista é verdadeira, mesmo a que vem de { a-square } { $second }.
    .title = Leia as pistas.
rules-answer = Escolha { a-square } e diga se é { $first } ou { $second }. Isso pode render uma nova pista. Revele o tabuleiro inteiro para terminar.
    .title = Responda o que puder provar.
rules-prove = Uma resposta só vale se as pistas não deixarem outra possibilidade. Qualquer outra é um erro, mesmo um chute certeiro. Sempre há pelo menos uma resposta que você pode provar.
    .title = Nunca chute.
rules-suppose = Com “{ tool-what-if }” você anota um estado e depois tudo o que se deduz dele. Se isso contrariar uma pista, o estado era falso. Nada é conferido, e não custa nada.
    .title = Travou? Suponha.
rules-tutorial = Faça o tutorial de dois minutos
tutorial-again = Refazer o tutorial
rules-terms = O que as palavras querem dizer
rules-keys = As setas percorrem o tabuleiro. { $firstKey } responde “{ $first }”, e { $secondKey } responde “{ $second }”. Enter vai para os dois botões, e Esc volta. W começa a supor, e Delete descarta as suposições. H pede uma dica, I inspeciona, e de 1 a 4 põem uma marca, que 0 apaga.
    .title = Pelo teclado
term-neighbours = { the-squares } ao redor de uma casa, incluindo as diagonais: no máximo oito. “Ao redor” quer dizer o mesmo.
    .title = Vizinhos
term-between = { the-squares } que separam duas casas da mesma linha ou coluna, sem contar essas duas.
    .title = Entre
term-row = As linhas são horizontais e numeradas de cima para baixo, a partir do 1.
    .title = Linha
term-column = As colunas são verticais e recebem letras da esquerda para a direita, a partir do A.
    .title = Coluna
term-edge = { the-squares } do contorno do tabuleiro, incluindo os cantos.
    .title = Borda
term-corners = { the-squares } dos quatro cantos do tabuleiro.
    .title = Canto
term-interior = { the-squares } que não estão na borda.
    .title = Interior
term-adjacent = Logo acima, abaixo, à esquerda ou à direita. As diagonais não contam.
    .title = Dividir um lado
term-connected = Casas conectadas pelos lados, sem lacunas e nunca pela diagonal. Uma casa sozinha também vale.
    .title = Unidos
term-steps = Um passo vai para cima, para baixo ou para o lado, então uma diagonal custa dois. O desenho marca as casas a 2 passos.
    .title = Passos
term-tag = Cada { $square } tem um tipo, escrito junto ao nome. Quando uma pista fala de { $tagged }, são todas as casas marcadas com “{ $tag }”.
    .title = Tipos
term-amounts = As contagens incluem as casas já reveladas. “Pelo menos 2” admite mais; “no máximo 2” admite 1 ou zero.
    .title = Exatamente, pelo menos, no máximo
term-more = Estritamente mais, nunca um empate. A quantidade menor pode ser zero.
    .title = Mais
term-most = Mais do que cada um dos outros, comparados um a um. Empate não vale.
    .title = Mais que qualquer outro
term-parity = Ímpar é 1, 3, 5 e assim por diante. Par é 0, 2, 4 e assim por diante: zero é par.
    .title = Ímpar, par
term-both = Também dão o total: “o único” quer dizer exatamente 1, “os 2 únicos” exatamente 2, e “os 3” exatamente 3.
    .title = O único, os 2 únicos, os 3
term-as-many = As duas contagens são iguais. Ambas podem ser zero.
    .title = Tantos quanto, o mesmo número
`;export{e as default};