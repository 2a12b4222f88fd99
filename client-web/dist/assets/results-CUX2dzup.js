var e=`### Results in Brazilian Portuguese: a solved board, and the ways to the pages about a player.

sections = Seus resultados e sua conta
    .title = Como você está indo?
    .about = Mantenha a sequência, veja sua posição e crie uma liga com amigos.
section-rankings = Rankings
section-leagues = Ligas
section-history = Histórico
section-account = Conta
list-loading = Buscando a lista…
list-more = Mostrar mais
number = { $number }
score = Pontos
points =
    { $count ->
        [0] 0 pontos
        [one] 1 ponto
       *[other] { $count } pontos
    }
own-mark = (você)
streak = Sequência
    .current = Sequência atual
    .longest = Maior sequência
    .about = Resolva o tabuleiro diário no próprio dia para manter a sequência.
    .days =
        { $count ->
            [0] 0 dias
            [one] 1 dia
           *[other] { $count } dias
        }

## A solved board

result-place = { $place }º
    .daily = Posição
    .weekly = Na semana
    .would-be = Você seria
result-unranked = Esta partida não entra no ranking: só vale a primeira tentativa, terminada a tempo.
result-superseded = Você já tinha aberto esse tabuleiro, em outro aparelho ou nesta conta, e só a primeira tentativa entra no ranking.
result-seen = Você viu este tabuleiro antes em uma sala, então esta partida não entra no ranking.
result-ranking = Ver o ranking
result-again = Buscar minha posição e sequência
nudge-sign-in = Visitantes não aparecem aqui.
    .link = Entre para ocupar sua posição
nudge-name = Você aparece como “{ $name }”.
    .link = Escolha um nome
send-board = Desafiar alguém
see-results = Resultados
review = Análise
    .to-replay = Voltar ao replay
share = Compartilhar
    .copy = Copiar resultado
    .copied = Copiado. Não entrega nenhuma resposta.
    .by-hand = Este navegador não copiou o texto. Ele está selecionado, então copie dali.
    .loading = Desenhando sua grade…
    .again = Buscar minha grade
    .line = { level } · { $time } · { points }
    .legend = { $clean } de primeira · { $hinted } dica · { $mistaken } erro
    .grid = Suas casas. De primeira: { $clean }. Com dica: { $hinted }. Com erro: { $mistaken }.
own-place = Sua posição
    .would-be = Você seria
    .of = { $place }º de { $total }
    .alone = Por enquanto não há mais ninguém neste ranking.
    .percentile = Você igualou ou superou { $percentile }% de quem jogou.
`;export{e as default};