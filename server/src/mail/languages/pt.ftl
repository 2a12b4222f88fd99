subject = { $code } é o seu código do Hunchless
lead = Digite este código no Hunchless:
terms = Ele vale uma vez, por dez minutos. Serve para entrar ou para confirmar a exclusão da sua conta, então não o passe a ninguém.
fallback = Se os seis dígitos não funcionarem, escolha “Usar o código longo” e digite este. Ele vale por duas horas e também é secreto:
unasked = Se você não o pediu, não precisa fazer nada.
