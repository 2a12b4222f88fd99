var e=`### The pages of the history, the rankings and leagues, in Brazilian Portuguese.

## History

history-empty = Nada por aqui ainda. Cada partida individual vai aparecer aqui, com seus tempos e sua sequência.
history-elsewhere = Jogou em outro aparelho? Traga seu histórico
history-plays = Suas partidas
history-started = { DATETIME($day, dateStyle: "short") }
history-mystery = Mistério · { $heading }
history-misses =
    { $count ->
        [0] 0 palpites errados
        [one] 1 palpite errado
       *[other] { $count } palpites errados
    }
history-hints =
    { $count ->
        [0] 0 dicas
        [one] 1 dica
       *[other] { $count } dicas
    }
history-ranked = No ranking
history-expired = Jogadas já apagadas
history-continue = Continuar
history-unsolved = Não resolvido
levels = Por nível
    .about = Todos os tabuleiros que você resolveu em partidas individuais. Os limpos não tiveram erros nem dicas.
    .loading = Somando seus tabuleiros…
    .size = Tabuleiros de { $size }
    .level = Nível
    .solved = Total
    .clean = Limpos
    .best = Melhor
    .median = Mediana
chart = Seus tempos
    .empty = Resolva um tabuleiro, e o tempo dele aparece aqui.
    .label = Gráfico de barras dos seus tempos, do mais antigo ao mais recente. A lista de partidas abaixo traz cada um.
    .summary =
        { $count ->
            [1] Um tabuleiro até agora, em { $fastest }.
           *[other] Seus últimos { $count } tabuleiros, a partir do mais antigo. Mais rápido: { $fastest }. Mediana: { $median }. Mais lento: { $slowest }.
        }
    .clean = Sem erros nem dicas
    .helped = Com erros ou dicas

## Rankings

ranking-period = Dia ou semana
ranking-dates = Datas
ranking-daily = Dia
    .span = { DATETIME($first, weekday: "long", month: "long", day: "numeric") }
    .earlier = Dia anterior
    .later = Dia seguinte
    .about = Vale sua primeira tentativa no tabuleiro diário. A rapidez aumenta a pontuação; erros e dicas a diminuem.
ranking-weekly = Semana
    .span = { DATETIME($first, month: "short", day: "numeric") } – { DATETIME($last, month: "short", day: "numeric") }
    .earlier = Semana anterior
    .later = Semana seguinte
    .about = A edição semanal, ordenada por tabuleiros resolvidos e depois pelo total de pontos.
ranking-among = Ranking entre
    .everyone = Todos
    .league = Uma liga
ranking-column =
    .place = Posição
    .player = Nome
    .days = Dias
ranking-empty = Ainda não há ninguém neste ranking.
    .past = Não há ninguém neste ranking. Tente outra data.
ranking-total =
    { $count ->
        [1] 1 pessoa no ranking.
       *[other] { $count } pessoas no ranking.
    }
    .without = Você não tem resultado aqui.

## Leagues

leagues-about = Uma liga é um ranking privado dos tabuleiros diários e semanais, para quem você convidar.
leagues-empty = Você ainda não está em nenhuma. Crie uma ou abra o link que mandaram para você.
league-new = Crie uma liga
    .name = Nome da liga
    .submit = Criar a liga
league-join = Convidaram você para uma liga
    .about =
        { $count ->
            [one] O único membro vai
           *[other] Os { $count } membros vão
        } ver seu nome e seus resultados diários e semanais. Você pode sair quando quiser.
    .joined = Você já está nesta liga
    .open = Ir para minhas ligas
    .submit = Entrar na liga
league-ranking = Ver o ranking da liga
league-link = Link de convite
league-members = Membros ({ $count })
league-runs = organiza a liga
league-remove = Remover
    .named = Remover { $name }
    .sure = Remover { $name }? Essa pessoa pode voltar pelo link, a menos que você o renove.
league-renew = Renovar o link
    .sure = O link antigo deixa de funcionar. Os membros continuam.
league-leave = Sair
    .sure = Sair desta liga? Para voltar, você vai precisar do link.
    .runs = Sair desta liga? O próximo membro da lista passa a organizá-la.
    .last = Só resta você, então sair encerra esta liga.

## Problems

problem-ranking-not_found = Talvez você tenha saído dessa liga, ou ela tenha acabado. Escolha “Todos”.
    .title = Esse ranking não existe
problem-ranking-forbidden = O ranking de uma liga é só dos membros. Escolha “Todos”.
    .title = Esse ranking não está aberto para você
problem-ranking-unauthorized = Entre como um dos membros ou escolha “Todos”.
    .title = Esse ranking é de uma liga
problem-ranking-bad_request = Confira o endereço ou abra os rankings pela página inicial.
    .title = Esse ranking não existe
problem-invite-not_found = O link pode estar cortado ou ter sido renovado, ou a liga acabou. Peça a um membro que o mande de novo.
    .title = Esse convite não funciona
problem-league-not_found = Recarregue a página para ver como ela está agora.
    .title = A liga mudou
problem-league-forbidden = Recarregue a página para ver quem a organiza agora.
    .title = Só quem organiza a liga pode fazer isso
problem-league_full = Peça a quem a organiza que abra uma vaga, ou crie a sua.
    .title = Essa liga está cheia
problem-too_many_leagues = Saia de uma na página de ligas e tente de novo.
    .title = Você está em ligas demais
`;export{e as default};