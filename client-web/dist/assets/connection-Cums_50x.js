var e=`### Connection

connection-connecting = Conectando ao servidor…
connection-reconnecting = Reconectando… Seu jogo está salvo.
connection-stuck = O servidor não está aceitando conexões agora. Esta página continua tentando.
connection-stuck-unreachable = O servidor não responde. Ele pode estar fora do ar, ou este aparelho sem conexão.
connection-stuck-server_full = O servidor está cheio. Esta página continua assim que houver lugar.
connection-stuck-too_many_open = Você está com o jogo aberto em abas demais. Feche algumas.
connection-stuck-address_full = Sua rede tem conexões demais abertas. Feche algumas abas ou use outra rede.
connection-stuck-blocked = O servidor responde, mas a conexão do jogo não chega até ele. Tente outra rede.
connection-delayed = Servidor ocupado. Tentando de novo…
connection-sign-in = Entrar

## Why a session ended

ended-signed_out = Entre de novo ou continue como visitante, do zero.
    .title = Você saiu
ended-signed_out_everywhere = A opção “Sair de todos” foi usada em um dos seus aparelhos. Entre de novo ou continue como visitante, do zero.
    .title = Você saiu de todos os aparelhos
ended-replaced = Seu histórico está a salvo na conta, mas a resposta do servidor não chegou a este navegador. Envie o código de novo ou peça outro.
    .title = Falta terminar de entrar
ended-signed_in_elsewhere = Isso encerrou a sessão neste. Seu histórico está a salvo: entre aqui também ou use um código de vínculo daquele aparelho.
    .title = Você entrou em outro aparelho
ended-deleted = O pedido foi feito na página da conta, aqui ou em outro aparelho. Você pode continuar como visitante, do zero.
    .title = Os dados deste perfil foram excluídos
ended-banned = Quem administra o servidor baniu este perfil, e por isso você saiu das salas e dos rankings. Se isso parece um engano, fale com essa pessoa.
    .title = Seu perfil foi banido
ended-unused = Um visitante sem partida, sala nem liga é apagado após sete dias. Você pode começar de novo.
    .title = Sua sessão de visitante expirou
ended-unknown = Ela expirou ou foi encerrada há muito tempo, ou este navegador apagou o cookie de que o site precisa. Entre ou recarregue a página para continuar como visitante, do zero.
    .title = Sua sessão terminou
ended-changed = Ela começou depois que esta página foi aberta. Recarregue para continuar com ela.
    .title = Este navegador tem uma sessão nova
ended-tab-signed-in = Recarregue para continuar aqui. O que você jogou como visitante está no seu histórico.
    .title = Você entrou em outra aba
ended-tab-linked = { ended-tab-signed-in }
    .title = Você vinculou este aparelho em outra aba
ended-tab-signed-out = { ended-signed_out }
    .title = Você saiu em outra aba
ended-tab-deleted = Você pode continuar como visitante, do zero.
    .title = Seus dados foram excluídos em outra aba
`;export{e as default};