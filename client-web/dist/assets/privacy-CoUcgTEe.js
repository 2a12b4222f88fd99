var e=`### What the server keeps about a player, in Brazilian Portuguese.

privacy-summary = Estas páginas só se comunicam com este servidor. Não há anúncios, rastreadores nem análise de audiência, e fora das salas você pode jogar sem dar nome nem e-mail.
privacy-kept = O que o servidor guarda
    .plays = Suas partidas: cada jogada e seu horário, seus resultados e sua sequência.
    .name = Seu nome, se você der um, e as salas e ligas em que você entra.
    .chat = O que você escreve no chat de uma sala.
    .boards = Os tabuleiros que você compartilha ou cria, com tudo o que escreve para eles, e quais tabuleiros você viu em uma sala. Excluir um link apaga os textos dele.
    .email = Seu e-mail, se você entrar com ele. Ele serve para enviar códigos, que passam pelo provedor de e-mail deste servidor.
    .address = Seu endereço de rede, na memória, para limitar abusos. Pedir ou tentar um código também guarda uma forma embaralhada dele por até três horas.
privacy-browser = O que o seu navegador guarda
    .cookie = Um cookie, criado quando você joga ou entra pela primeira vez, para que o servidor reconheça você. Ele dura 400 dias, e as visitas o renovam.
    .storage = Seu idioma e seus ajustes, o identificador do seu perfil, suas marcas a lápis e seus erros, as partidas e salas que você tem em andamento, o que você digitou em um formulário ou ao criar um tabuleiro, e qualquer jogada ou mensagem que ainda não chegou ao servidor. Ao sair, tudo é apagado, menos o idioma e os ajustes.
privacy-seen = Quem vê o quê
    .rankings = Qualquer pessoa pode ver seu nome e seus resultados nos rankings. Os membros das suas ligas também os veem nelas.
    .rooms = Quem está na sua sala vê seu nome, suas jogadas e seu chat, se você está presente e qual casa escolheu. Quem chega depois vê as últimas 50 linhas do chat.
    .links = Qualquer pessoa com o link do seu tabuleiro vê seu nome e os textos do tabuleiro. Se você jogar por um link, quem o enviou e quem terminar esse tabuleiro veem seu nome, seu resultado e suas jogadas, e qualquer pessoa com o link pode ver seu nome e seu ritmo. Quem está na sua sala pode saber se você já viu um tabuleiro.
    .operator = Quem administra este servidor pode ler tudo o que ele guarda. Essa pessoa também pode manter backups e registros próprios: pergunte a ela.
privacy-time = Por quanto tempo
    .short = O chat fica por 30 dias; uma sala, por 30 dias após a última visita; as jogadas do jogo livre e do Mistério, por 30 dias após a última. Quem administra o servidor pode mudar esse número.
    .long = Seus resultados, seus tabuleiros e suas partidas diárias, semanais, do arquivo e de tabuleiros compartilhados ficam enquanto sua conta existir.
    .guest = Um visitante é apagado quando sua última sessão termina, ou após sete dias se não tiver partida, sala, tabuleiro nem liga. Uma conta com e-mail fica até você excluí-la.
    .session = O motivo do fim de uma sessão fica por 90 dias, para avisar o aparelho dela. Essa nota não diz de quem era a sessão.
privacy-yours = O que você pode fazer
    .download = Baixar seus dados em um só arquivo, na página da conta.
    .delete = Excluí-los, também por lá. Suas jogadas em salas ficam, com o nome Visitante, até essas salas expirarem.
privacy-account = Ir para os seus dados
`;export{e as default};