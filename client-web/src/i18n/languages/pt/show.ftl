### The projector, the overview of a class and a room's past rounds, in Portuguese.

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
    .most-missed = A casa com mais erros é { $square } ({ $count }).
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
    .race = Corrida
    .coop =
        { $teams ->
            [true] Corrida de equipes
           *[false] Cooperativo
        }
    .split =
        { $teams ->
            [true] Pistas divididas em equipes
           *[false] Pistas divididas
        }
    .mystery = Mistério
    .won = Vitória de { $winners }
    .solved = Resolvida
    .unsolved = Não resolvida
past-columns =
    .player = Nome
    .time = Tempo
    .mistakes = Erros
    .points = Pontos
