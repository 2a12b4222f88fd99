var e=`### Hints, inspecting, pencil marks and counter-examples in Brazilian Portuguese. The English file has the notes.

tool-what-if = E se…
tool-discard = Descartar
tool-undo = Desfazer
tool-mark = Marcar
tool-inspect = Examinar
tool-hint =
    { $step ->
        [0] Dica
        [1] Onde?
       *[other] Por quê?
    }
finish-hints = Dicas
announce-hinted = { $player } pediu uma dica.
ask-hint = Cada passo de uma dica conta no resultado.
    .title = Usar o passo { $step } de 3 da dica?
    .cancel = Pensar mais
    .confirm = Mostrar

## Inspecting, supposing and marking

clue-dim = Esmaecer esta pista
clue-hinted = Parte da dica:
inspect-choose = Escolha uma pista para ver o que ela significa, ou qualquer { $square } para ver as pistas que lhe dizem respeito.
inspect-square =
    { $count ->
        [0] Nenhuma pista envolve { $name } por enquanto.
        [1] 1 pista envolve { $name }. Escolha-a para ver o que significa.
       *[other] { $count } pistas envolvem { $name }. Escolha uma para ver o que significa.
    }
inspect-spent = Esta pista não tem mais nada a dizer.
inspect-what-if =
    Com as suas suposições: { $found } { $things }, { $open ->
        [0] nenhuma casa em aberto
       *[other] { $open } em aberto
    }.
what-if-begin = Toque em uma casa oculta para supor o estado dela, e de novo para o outro. Nada é conferido nem contado.
what-if-count = Casas supostas: { $count }.
what-if-supposed = Suposição: { $name } é { $state }.
pencils = Marcas a lápis
pencils-choose = Escolha uma casa oculta para marcar.
pencils-erase = Apagar as marcas
pencil-1 = Círculo amarelo
pencil-2 = Triângulo azul
pencil-3 = Quadrado rosa
pencil-4 = Losango branco
square-marked = Marca: { $mark }.
square-supposed = Suposição: { $state }.
square-imagined = Nesta hipótese: { $state }.
square-pointed = Casa indicada.
square-lit =
    { $lit ->
        [second] No segundo grupo em destaque.
        [both] Nos dois grupos em destaque.
       *[first] Em destaque.
    }

## Counter-examples

counter-example-open = Por quê?
counter-example-close = Voltar
counter-example = Não é o tabuleiro real, mas respeita todas as pistas à vista. Aqui { $name } é { $state }.

## Hints

hint-awaited = Pedindo uma dica ao servidor. Ela aparece assim que for contada.
hint-refused = O servidor não conseguiu dar uma dica. Nada foi contado. Tente de novo em instantes.
hint-step = Dica { $step }/3
hint-clues =
    { $count ->
        [1] Esta pista basta para provar algo.
       *[other] Juntas, estas { $count } pistas provam algo.
    }
hint-square =
    { $count ->
        [1] O que esta pista diz sobre { $name }?
       *[other] O que estas { $count } pistas dizem sobre { $name }?
    }
hint-state = { $name } é { $state }.

## The reasons for a hint

why = Por quê
why-previous = Passo anterior
why-next = Próximo passo
# Not shown: the locale whose rules join a list of names.
list-locale = pt
why-many = essas { $count } casas ocultas
where-board = no tabuleiro inteiro
where-corners = nos cantos
where-edge = na borda
where-interior = no interior
where-row = na linha { $row }
where-column = na coluna { $column }
where-neighbours = ao redor de { $name }
where-tag = do tipo “{ $tag }”
where-lit = nas { $count } casas em destaque
where-hidden = n{ why-many }
# “Entre Ada e Bea” would mean the squares between them.
where-named =
    { $count ->
        [1] na casa de { $names }
       *[other] nas casas de { $names }
    }
why-verdict =
    { $count ->
        [1] { $names } é { $state }
       *[other] { $names } são { $state }
    }
why-tally =
    { $op ->
        [none] não há
        [odd] há um número ímpar de
        [even] há um número par de
        [ge] há pelo menos { $n }
        [le] há no máximo { $n }
       *[eq] há exatamente { $n }
    } { $things } { $where }
why-needs =
    { $op ->
        [none] Não pode haver
        [odd] Tem de haver um número ímpar de
        [even] Tem de haver um número par de
        [ge] Tem de haver pelo menos { $n }
        [le] Pode haver no máximo { $n }
       *[eq] Tem de haver exatamente { $n }
    } { $things } { $where }, e a conta { $open ->
        [0] terminou
       *[other] está
    } em { $found }.
why-open = Em aberto: { $names }.
why-count =
    { $found ->
        [0] Não há
       *[other] Há { $found }
    } { $things } { $where }{ $open ->
        [0] , e isso não muda mais
       *[other] {" "}até agora; com { $names }, a conta pode chegar a { $most }
    }.
why-known = Sabemos que { $outcome }.
why-known-many = Já conhecemos { $count } { $things } { $where }.
why-leaves = Isso quer dizer que { $outcome }.
why-cancels =
    { $count ->
        [1] { $names } está nas duas contas, então não influi.
       *[other] { $names } estão nas duas contas, então não influem.
    }
why-no-others = Nenhuma outra conta pode terminar em { $n }.
why-recall = Pelo item { $step }, { $outcome }.
why-recall-turned = O item { $step } implica que { $outcome }.
why-again = Por esta pista, como antes, { $outcome }.
why-ends-at = Com isso, a conta { $where } termina em { $n }.
why-overlap = Os dois grupos só diferem por { $names }.
why-trial = Se { $cause } fosse { $supposed }, por esta pista { $name } seria { $state }, e isso não se encaixa. Logo, { $outcome }.
why-beside =
    Olhe logo { $direction ->
        [up] acima
        [down] abaixo
        [left] à esquerda
       *[right] à direita
    } de cada { $square } que ela cita.
why-outright = A pista diz diretamente que { $outcome }.
why-pair = { $name } é { $state }, então { $outcome }.
why-backwards = Se { $cause } fosse { $supposed }, { $name } seria { $entailed }. Mas { $name } é { $state }, então { $outcome }.
why-so = Logo, { $outcome }.
why-full = A conta já está no limite, então { $outcome }.
why-short =
    { $count ->
        [1] Ainda falta 1, então { $outcome }.
       *[other] Ainda faltam { $count }, então { $outcome }.
    }
why-parity-odd = É preciso somar 1 para acertar a conta, então { $outcome }.
why-parity-even = Somar 1 estragaria a conta, então { $outcome }.
why-difference = Tire o grupo menor do maior: o resultado é { $outer } − { $inner } = { $left } { $things } para { $names }. Logo, { $outcome }.
why-only-if =
    Para que { $demand ->
        [more] a primeira conta termine maior
        [equal] as duas contas terminem iguais
        [so-many-connected] a conta feche com o grupo todo unido
        [connected] o grupo fique todo unido
        [only] nenhuma das outras contas termine em { $n }
        [only_one] exatamente uma conta termine em { $n }
       *[other] tudo isso seja verdade
    }, só há um jeito: { $outcome }.
why-breaks =
    { $demand ->
        [more] A primeira conta já não pode terminar maior
        [equal] As duas contas já não podem terminar iguais
        [so-many-connected] Não há como fechar a conta com o grupo todo unido
        [connected] O grupo já não pode ficar todo unido
        [only] Outra conta terminaria em { $n }
        [only_one] Não há como exatamente uma conta terminar em { $n }
       *[other] Isso é impossível
    }, então esta pista estaria errada.
why-suppose = Suponha que { $name } seja { $state } e veja o que acontece.
why-exhausts = Então, como quer que se preencha o resto, uma destas pistas estaria errada.
why-therefore = Mas toda pista diz a verdade, então { $name } não pode ser { $wrong }. { $name } é { $state }.

## The tutorial

tutorial-title = Tutorial
tutorial-done = O jogo é isso: sempre há algo que dá para provar, e uma dica mostra como.
lesson-step = { $step }/{ $steps }
lesson-true = Toda pista diz a verdade. Leia abaixo a pista de { $A1 }. Depois escolha { $B1 } no tabuleiro e responda “{ $answer }”.
lesson-count = Uma pista nova, verdadeira venha de quem vier. As contas incluem o que já foi revelado. Então, o que { $C1 } tem de ser?
lesson-neighbours = Os vizinhos incluem as diagonais. { $C1 } fala dos seus: escolha essa pista para vê-los em destaque. A conta dela já fechou; então, o que são { $B2 } e { $C2 }?
lesson-guess = As pistas ainda não decidem { $A2 }. Só desta vez, chute: escolha { $A2 } e dê qualquer resposta.
lesson-refused = Só vale a resposta que as pistas provam. Até um chute certeiro é recusado. Aperte “{ counter-example-open }” para entender.
lesson-counter-example = Aqui todas as pistas continuam valendo, mas a sua resposta está errada. Ou seja, ela não estava provada. Aperte “{ counter-example-close }” para seguir.
lesson-combine = Agora junte duas pistas. Ao redor de { $B2 } há 3 { $things }: { $B1 }, { $C1 } e mais 1 na coluna A. O que sobra para { $B3 } e { $C3 }?
lesson-last = Faltam só 2. Travou? “Dica” mostra as pistas, depois a casa, depois o porquê. “{ tool-inspect }” lista as pistas que envolvem a casa escolhida.
`;export{e as default};