var e=`### Reporting to the operator, in Brazilian Portuguese.

report = Denunciar

## Each kind of report

report-chat = Denunciar uma mensagem
    .which = Qual mensagem? A mais recente vem primeiro.
    .evidence = Quem administra este servidor recebe esta mensagem, o nome de quem a escreveu e o chat em volta dela.
report-member = Denunciar alguém
    .which = Quem?
    .board = Para denunciar os textos deste tabuleiro, escolha quem organiza.
    .evidence = Quem administra este servidor recebe este nome, as últimas mensagens da pessoa e o chat em volta delas.
report-name = Denunciar um nome
    .which = Qual nome?
    .evidence = Quem administra este servidor recebe este nome.
report-board = Denunciar este tabuleiro
    .from = de { $name }
    .again = O botão Denunciar não carregou. Tentar de novo
    .evidence = Quem administra este servidor recebe o nome de quem o enviou e os textos que a pessoa escreveu para ele.

## The dialog

report-search = Procurar
    .none = Nada encontrado. Tente com menos letras.
report-next = Avançar
    .unchosen = Primeiro escolha uma opção da lista.
report-back = Voltar
report-reason = Qual é o problema? (opcional)
    .too-long = Passou do limite em { $count }. Cabem { $most } caracteres no motivo.
report-readers = Também vê seu nome e seu motivo. A pessoa denunciada não é avisada.
    .visitor = Ao enviar, você vira visitante aqui, e um cookie é criado.
report-send = Enviar
report-sent = Denúncia enviada
    .about = Agradecemos. Quem administra este servidor já pode ler a denúncia. Nada é removido a menos que essa pessoa aja, e você não receberá resposta aqui.
report-round-started = Uma rodada começou.
report-draft-kept = Se você fechar isto, seu motivo fica guardado para depois.

## Refusals

problem-report-not_found = Isso já foi removido, ou a pessoa não está mais aqui ou já foi banida. Você pode fechar isto.
    .title = Não há mais nada para denunciar
problem-report-bad_request = Você não pode se denunciar. Se for outra pessoa, encurte o motivo e envie de novo.
    .title = A denúncia foi recusada
why-report-rate_limited = Este servidor limita quantas denúncias e novos visitantes aceita em pouco tempo.
`;export{e as default};