### A room in Portuguese: its lobby, members, host's tools and chat.

## The lobby

lobby-people = Pessoas e sala
lobby-qr = Código QR que abre esta sala
lobby-locked = A sala está trancada: ninguém novo entra.
lobby-approval = Quem chega espera a permissão de quem organiza.
lobby-first = A primeira rodada
lobby-next = A próxima rodada
lobby-mode = Modo de jogo
lobby-coop = Cooperativo
    .about = Um só tabuleiro, resolvido em grupo.
lobby-race = Corrida
    .about = O mesmo tabuleiro para cada um. Vence quem termina antes, e errar custa tempo.
lobby-split = Pistas divididas
    .about = Um só tabuleiro, mas cada pista vai para uma pessoa. É preciso conversar.
lobby-split-needs = Precisa de 2 a 8 jogadores, e a sala tem { $count }.
lobby-limit = Limite de tempo
lobby-no-limit = Nenhum
lobby-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }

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
place-playing = Você tem um lugar. Escolha seu nome na lista para mudá-lo.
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

problem-round-not_two_to_eight = Pistas divididas precisa de 2 a 8 jogadores. Mude quem tem lugar ou escolha outro modo.
    .title = A rodada não começou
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
