var e=`### The account page: signing in and out, other devices, and a player's data.

account-nameless = Ainda sem nome
account-nobody = Não há nenhuma sessão aberta neste navegador.
account-guest = Visitante. Seu histórico fica ligado a este navegador.
account-signed-in = Você entrou como { $email }
account-changed =
    .signed-in = Você entrou. O que jogou aqui como visitante está no seu histórico.
    .linked = Aparelho vinculado. O que você jogou aqui como visitante está no seu histórico.
    .signed-out = Você saiu. Ainda pode jogar como visitante.
    .deleted = Seus dados foram excluídos. Você ainda pode jogar como visitante, do zero.
place-taken =
    .daily = Sua posição no ranking diário: { $place } de { $total }.
    .weekly = Sua posição no ranking semanal: { $place } de { $total }.
    .unfinished = Essa tentativa está inacabada, e vale se você a terminar a tempo.
    .late = Essa tentativa foi terminada tarde demais para valer.
    .open = Abrir essa tentativa
    .again = Buscar minha posição

sign-in = Entrar
    .about = Leve seu histórico e sua sequência para qualquer aparelho. Não há senha: enviamos um código, e o primeiro já cria sua conta.
    .terminal = Este servidor não envia e-mails. Ele mostra o código no terminal em que está rodando.
    .mail-off = Este servidor não envia e-mails, então não dá para entrar por e-mail. Você pode jogar e aparecer no ranking como visitante, e um código de vínculo leva seu histórico para outro aparelho.
    .email = Endereço de e-mail
    .ask = Receber um código
    .have-code = Já tenho um código
    .back = Usar outro endereço
code = Código de seis dígitos
    .mailed = Enviamos um código para { $email }. Se não chegar, olhe a pasta de spam.
    .printed = O código de { $email } está no terminal do servidor.
    .existing-only = Este servidor está perto do limite de e-mails, então só enviamos um código se { $email } já tiver conta. Se não tiver, tente mais tarde.
    .expires = Ele vale uma vez, por { $minutes } min.
    .expired = Os seis dígitos enviados para { $email } expiraram. Use o código longo desse e-mail, que vale por duas horas, ou peça um novo código.
    .in-hand = Digite o código do último e-mail enviado para { $email }.
    .resend = Enviar um novo código
    .resent = Use o código mais recente.
    .already-mailed = No momento não podemos enviar outro e-mail para { $email }. Pegue o código de um recente que você ainda não usou: os seis dígitos ou o código longo. Se não tiver nenhum, tente de novo dentro de uma hora.
    .long = Código longo
    .use-long = Usar o código longo
    .use-short = Usar os seis dígitos

rename = Nome
    .about = É o que aparece nos rankings, nas ligas e nas salas.
    .save = Salvar o nome
    .saved = Salvo. Agora é este o nome que aparece.

link = Outro aparelho
    .about = Com um código de vínculo, você continua em outro celular ou computador, sem e-mail.
    .show = Mostrar um código de vínculo
    .another = Mostrar um novo código
    .how = No outro aparelho, abra { $address } e digite este código.
    .secret = Quem o tiver pode jogar como você, então não o passe a ninguém.
    .expired = Esse código expirou. Peça um novo.
    .claim-about = Já joga em outro aparelho? Peça um código de vínculo na página da conta de lá e digite aqui.
    .code = Código de vínculo
    .claim = Vincular este aparelho

sign-out = Sair
    .here = Sair deste aparelho
    .everywhere = Sair de todos
    .sure = Sair de todos os aparelhos, inclusive deste? Seu histórico continua na sua conta.
    .guest-here = Como visitante, você não tem como entrar de novo. Vai perder o histórico, a sequência e as ligas, a menos que haja outro aparelho vinculado.
    .guest-everywhere = Como visitante, você não tem como entrar de novo. Vai perder o histórico, a sequência e as ligas em todos os aparelhos.

data = Seus dados
    .about = Um só arquivo traz tudo o que este servidor sabe sobre você.
    .download = Baixar meus dados
delete = Excluir minha conta
    .guest = Excluir meus dados
    .sure = Isso apaga seu histórico, suas posições nos rankings e nas ligas e o que você escreveu no chat. Não dá para desfazer.
    .by-code = Antes, vamos enviar um código para confirmar que é você.
    .for-good = Excluir de vez
    .keep = Manter minha conta

## Problems

problem-incomplete_domain = Falta a terminação na parte depois do @, como .com ou .org.
    .title = O domínio desse endereço está incompleto
problem-bad_email = Confira a digitação. O formato é nome@example.org.
    .title = Isso não é um endereço de e-mail
problem-bad_code = Ele pode estar errado, usado, expirado ou sem tentativas. Confira o e-mail mais recente, use o código longo dele ou peça um novo código.
    .title = Esse código não funcionou
problem-link-bad_code = Ele pode estar errado, usado ou expirado. Confira, ou peça um novo no outro aparelho.
    .title = Esse código não funcionou
problem-mail_off = Jogue como visitante e use um código de vínculo, ou fale com quem administra o servidor.
    .title = Este servidor não envia e-mails
problem-mail_failed = Confira o endereço e tente de novo. Se continuar falhando, avise quem administra o servidor.
    .title = Não foi possível enviar o e-mail
problem-no_new_accounts = Este endereço não tem conta. Use um que tenha ou continue como visitante.
    .title = A criação de contas está desativada
`;export{e as default};