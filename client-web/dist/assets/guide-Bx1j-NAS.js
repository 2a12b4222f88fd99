var e=`### How to play in a room, in Brazilian Portuguese.

guide-title = Como jogar em uma sala
guide-open = Na página inicial, escolha um jogo e abra uma sala. Ninguém precisa de conta.
    .title = Abra uma sala.
guide-invite = Envie o link, mostre o código QR ou dite o código de seis caracteres. Até 64 pessoas jogam, e outras podem assistir.
    .title = Convide seus amigos.
guide-start = Quem organiza escolhe um modo de jogo e começa uma rodada. Os pontos se somam a cada rodada, e dá para entrar depois.
    .title = Comece uma rodada.
guide-ways = Três modos de jogo
guide-coop = Todos jogam no mesmo tabuleiro e veem para onde os outros estão olhando. Aponte uma casa ou uma pista para mostrar do que está falando. Resolver o tabuleiro vale 5 pontos para cada pessoa que ficou.
    .title = Cooperativo
guide-race = Cada pessoa recebe uma cópia do mesmo tabuleiro, sem dicas. Um erro bloqueia você por 3 segundos, e cada novo erro, pelo dobro, até um minuto. Quem termina primeiro ganha 10 pontos, depois 8, e assim por diante.
    .title = Corrida
guide-split = Um tabuleiro para 2 a 8 pessoas, mas cada pista aparece só para uma. Conversem ou contem uma pista com um toque: uma resposta vale se todas as pistas juntas a provarem. Os pontos são como no cooperativo.
    .title = Pistas divididas
guide-mystery = Uma sala de Mistério tem o cooperativo, com oito palpites para a equipe, e a corrida, com oito para cada um.
guide-more = Bom saber
guide-host = Quem organiza pode trancar a sala, aprovar quem chega, desligar o chat e silenciar, renomear ou remover qualquer pessoa.
    .title = Para manter a ordem.
guide-screen = Escolha “Organizar sem jogar” e ponha sua página em um telão. Ela mostra o código QR e a rodada, sem entregar as pistas de ninguém.
    .title = Para uma turma ou uma festa.
guide-away = Se a conexão cair, a página se reconecta sozinha. Abra o link de novo no mesmo navegador, e seus pontos estarão lá.
    .title = Para voltar.
guide-play = Jogar com amigos
`;export{e as default};