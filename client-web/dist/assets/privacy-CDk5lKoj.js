var e=`### What the server keeps about a player, in Brazilian Portuguese.

privacy-summary = Estas páginas só se comunicam com este servidor. Não há anúncios nem rastreadores, e fora das salas você pode jogar sem dar nome nem e-mail.
privacy-site =
    .name = Este site
    .contact = Para falar com quem o administra
    .loading = Carregando o contato, os termos e os prazos deste site…
    .failed = O contato, os termos e os prazos deste site não carregaram. O resto desta página continua valendo. Verifique sua conexão e tente de novo.
privacy-kept = O que o servidor guarda
    .plays = Suas partidas: cada jogada e seu horário, seus resultados e sua sequência.
    .name = Seu nome, se você der um, e as salas e ligas em que você entra.
    .chat = O que você escreve no chat de uma sala.
    .boards = Os tabuleiros que você compartilha ou cria, com tudo o que escreve para eles, e quais tabuleiros você viu em uma sala. Excluir um link apaga os textos dele, menos a cópia que estiver em uma denúncia.
    .reports = As denúncias: quem fez cada uma e por quê, a quem ela se refere, e uma cópia do nome, dos textos do tabuleiro ou das mensagens do chat. Isso inclui o que outras pessoas disseram em volta das mensagens denunciadas.
    .email = Seu e-mail, se você entrar com ele. Ele serve para enviar códigos, que passam pelo provedor de e-mail deste servidor.
    .address = Seu endereço de rede, na memória, para limitar abusos. Pedir ou tentar um código também guarda uma forma embaralhada dele por até três horas.
    .counts = Quantas pessoas jogaram a cada dia, quantas já tinham vindo antes e quantas partidas terminaram. Esses totais não identificam ninguém.
privacy-browser = O que o seu navegador guarda
    .cookie = Um cookie, criado quando você joga, denuncia algo ou entra pela primeira vez, para que o servidor reconheça você. Ele dura 400 dias, e as visitas o renovam.
    .storage = Seu idioma e seus ajustes, o identificador e a imagem do seu perfil, suas marcas a lápis e seus erros, as partidas e salas que você tem em andamento, o que você digitou em um formulário ou ao criar um tabuleiro, e qualquer jogada ou mensagem que ainda não chegou ao servidor. Ao sair, tudo é apagado, menos o idioma e os ajustes.
privacy-seen = Quem vê o quê
    .rankings = Qualquer pessoa pode ver seu nome e seus resultados nos rankings. Os membros das suas ligas também os veem nelas.
    .rooms = Quem está na sua sala vê seu nome, suas jogadas e seu chat, se você está presente e qual casa escolheu. Quem chega depois vê as últimas 50 linhas do chat.
    .links = Qualquer pessoa com o link do seu tabuleiro vê seu nome e os textos do tabuleiro. Se você jogar por um link, quem o enviou e quem terminar esse tabuleiro veem seu nome, seu resultado e suas jogadas, e qualquer pessoa com o link pode ver seu nome e seu ritmo. Quem está na sua sala pode saber se você já viu um tabuleiro.
    .class = Em uma turma, os outros veem você com um nome inventado. Quem abriu a turma também vê seu próprio nome, na sala e nos resultados, e quem organiza vê até onde você chegou.
    .public = Em uma corrida pública, desconhecidos veem seu nome, sua imagem e seu progresso. Seu ritmo pode ser mostrado depois a outras pessoas como um fantasma sem nome.
    .reports = Uma denúncia vai para quem administra este servidor, com o nome de quem a fez. A pessoa denunciada não é avisada.
privacy-operator = Quem administra este servidor
    .console = O console dessa pessoa mostra seus nomes, salas, jogadas, resultados e tabuleiros, e as denúncias feitas por você ou sobre você. Ele não mostra seu e-mail.
    .chat = O console só mostra o chat por meio de uma denúncia, e só as mensagens que ela copiou.
    .actions = Essa pessoa pode renomear ou banir alguém, apagar o chat e excluir os tabuleiros de alguém. O registro disso é permanente, e guarda o identificador do perfil, mas não o nome.
    .database = Ela também tem o banco de dados, então fora do console pode ler tudo o que o servidor guarda. Pode ainda manter registros próprios: pergunte a ela.
privacy-time = Por quanto tempo
    .short = O chat fica por { $period }; uma sala, por { $period } após a última visita; as jogadas do jogo livre e do Mistério, por { $period } após a última.
    .short-unknown = O chat, as salas sem visitas e as jogadas do jogo livre e do Mistério ficam pelo tempo que quem administra o servidor definir.
    .reports = Uma denúncia e suas cópias ficam por { $period }. Apagar o chat não remove a cópia de uma denúncia.
    .reports-unknown = Uma denúncia e suas cópias ficam por um tempo limitado. Apagar o chat não remove a cópia de uma denúncia.
    .long = Seus resultados, seus tabuleiros e suas partidas diárias, semanais, do arquivo e de tabuleiros compartilhados ficam enquanto sua conta existir.
    .guest = Um visitante é apagado quando sua última sessão termina, ou após sete dias se não tiver partida, sala, tabuleiro nem liga. Isso é adiado enquanto ele constar de uma denúncia e, após um banimento, pelo tempo que uma denúncia fica guardada. Uma conta com e-mail fica até você excluí-la.
    .session = O motivo do fim de uma sessão fica por 90 dias, para avisar o aparelho dela. Essa nota não diz de quem era a sessão.
    .backups = Uma conta excluída pode ficar por até { $period } nos backups deste servidor. Quem o administra pode ter outras cópias: pergunte a essa pessoa.
    .backups-unknown = Uma conta excluída pode ficar nos backups de quem administra este servidor. Pergunte a essa pessoa por quanto tempo.
privacy-yours = O que você pode fazer
    .report = Denunciar um nome, uma mensagem do chat ou um tabuleiro, com o botão Denunciar que fica por perto.
    .download = Baixar seus dados em um só arquivo, na página da conta. Ele lista as denúncias que você fez.
    .delete = Excluir seus dados, também por lá. Suas jogadas em salas ficam, com o nome Visitante, até essas salas expirarem.
    .delete-reports = A exclusão também apaga as denúncias sobre você, suas mensagens em qualquer denúncia, e seu nome e seu motivo nas que você fez.
privacy-account = Ir para os seus dados
privacy-terms = Termos deste site
    .about = Quem administra este servidor os escreveu.
privacy-days =
    { $days ->
        [0] 0 dias
        [one] 1 dia
       *[other] { $days } dias
    }
`;export{e as default};