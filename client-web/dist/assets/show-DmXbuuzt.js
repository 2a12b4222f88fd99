var e=`### The projector, the overview of a class and a room's past rounds, in Portuguese.

## The overview of a class. A pupil's gender is not known, so no word may depend on it.

overview = Quem travou e onde
    .racing = Você também está na corrida, então não vê o avanço dos outros. Para vê-lo, deixe o seu lugar antes da próxima rodada.
    .waiting = Aguardando as primeiras jogadas…
    .moving = Ninguém está há { $seconds } segundos sem avançar.
    .stuck = Sem avançar há { $seconds } segundos ou mais: { $stuck } de { $playing }.
    .at =
        { $count } pararam com { $squares ->
            [one] 1 casa à mostra
           *[other] { $squares } casas à mostra
        }.
    .most-missed = Casa com mais erros: { $square } ({ $count } de { $playing }).
    .missed = Errou { $squares }
    .counts =
        { $mistakes ->
            [one] { $mistakes } erro
           *[other] { $mistakes } erros
        } · { $hints ->
            [one] { $hints } dica
           *[other] { $hints } dicas
        }
    .squares = { $count } de { $total } casas à mostra
    .thinking = pensando
    .standing = sem avançar
    .solved = resolvido
    .stopped = parou

## Past rounds

past-rounds = Rodadas anteriores ({ $count })
    .download = Baixar tudo em CSV
    .more = Estas são as últimas { $count } rodadas.
past-round = Rodada { $number }
    .match = Torneio { $number }
    .won = Vitória de { $winners }
    .solved = Resolvida
    .unsolved = Não resolvida
past-columns =
    .player = Nome
    .time = Tempo
    .mistakes = Erros
    .points = Pontos

## The projector

projector-join = Escaneie o código ou acesse
    .late = Acesse
projector-empty = Os nomes aparecem aqui conforme as pessoas entram.
stage-choose = Escolher rodada
stage-show =
    .players = Ver a sala
    .result = Ver o resultado
stage-teams = Equipes
stage-playlist = Rodadas do torneio
stage-round-of = Rodada { $number } de { $count }
stage-rules =
    .deduction =
        { $mode ->
            [split] Cada pessoa tem pistas diferentes: conversem! Vence a primeira equipe a terminar.
            [coop] Um tabuleiro por equipe. Vence a primeira equipe a terminar.
           *[race] O mesmo tabuleiro para todos. Vence quem terminar antes, e os erros custam tempo.
        }
    .mystery =
        { $mode ->
            [coop] Adivinhem em equipe. Vence a primeira a dizer o país.
           *[race] De que país é a bandeira? Vence quem acertar primeiro.
        }
    .hints = Cada dica soma { $seconds } s.
stage-left = restante
stage-finished =
    .deduction = na chegada
    .mystery = com acerto
stage-others = e mais { $count }
    .racers = e mais { $count } na corrida
    .teams =
        { $count ->
            [one] e mais 1 equipe
           *[other] e mais { $count } equipes
        }
stage-together = Todos juntos: { $percent }%
stage-tie = { $count } empatam em primeiro lugar!
stage-match-over = Fim do torneio
stage-squares =
    { $count ->
        [one] { $count } casa
       *[other] { $count } casas
    }
stage-points =
    { $count ->
        [one] { $count } ponto
       *[other] { $count } pontos
    }
stage-table = Pontos até agora
    .match = O torneio até agora
stage-awards = Prêmios
stage-solution = A solução
    .skip = Pular para a solução completa
`;export{e as default};