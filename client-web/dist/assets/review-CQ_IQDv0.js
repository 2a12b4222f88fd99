var e=`### The review of a board, in Portuguese.

review-loading = Revendo o tabuleiro…
review-to-board = Ver o tabuleiro
review-to-room = Ir à sala
review-opening = Inicial
review-clues =
    { $count ->
        [0] 0 pistas
        [one] 1 pista
       *[other] { $count } pistas
    }
review-routes = Dois caminhos
    .taken =
        { $origin ->
            [room] O que foi seguido
           *[other] O seu
        }
    .easiest = O mais fácil
    .shade =
        { $count ->
            [1] 1 pista
            [2] 2 pistas
           *[other] 3 ou mais
        }
    .detours =
        { $count ->
            [0] Cada passo foi o mais fácil que havia.
            [one] Em 1 passo de { $steps }, havia outro mais fácil.
           *[other] Em { $count } passos de { $steps }, havia outro mais fácil.
        }
review-crux = O passo-chave
    .about = O passo mais difícil do caminho mais fácil pede estas { $count } pistas de uma vez. Elas resolvem { $names }.
    .none = Este tabuleiro não tem: uma pista de cada vez sempre basta.
    .passed = Saiu no passo { $step }, que levou { $time }.
    .not-passed = A partida terminou antes de ele sair.
    .open = Ver por quê
review-look = Vale rever
    .mistake =
        { $count ->
            [one] Erro em { $time }
           *[other] { $count } erros em { $time }
        }
    .guess = Ainda não dava para saber nada sobre { $name }.
    .opposite = As pistas provavam o contrário: { $name } é { $state }.
    .longest = O passo mais demorado: { $time }
    .needed = { $name } pedia { review-clues }.
    .easier = { $name } pedia só { $count }.
    .easiest = Não havia nada mais fácil.
    .no-mistakes = Nenhum erro para rever.
    .unlisted =
        { $count ->
            [one] 1 erro posterior não aparece aqui.
           *[other] { $count } erros posteriores não aparecem aqui.
        }
review-steps = Passo a passo
    .about = Quanto tempo cada passo levou e o mínimo de pistas que o provava. Abra um para ver por quê.
    .none = Nenhum passo foi dado.
    .crux = passo-chave
    .hinted = com dica
    .easier = { $name } pedia só { $count }

## One position

review-lesson =
    .crux = O passo-chave
    .mistake = Erro { $number } de { $count }
    .step = Passo { $number } de { $count }
    .end = Onde parou
    .previous = Anterior
    .next = Próximo
review-square = O tabuleiro naquele momento
    .hidden = ainda não se sabe
    .known = { $state }
    .imagined = supondo que é { $state }
review-part-crux = { $name }
    .about = Com { review-clues } de uma vez, dá para provar que { $name } é { $state }.
review-part-taken = Jogada: { $name }
    .about = Com { review-clues }, dava para provar que { $name } é { $state }.
review-part-easier = Mais fácil: { $name }
    .about = Com só { review-clues }, dava para provar que { $name } é { $state }.
review-part-opposite = Erro: { $name }
    .about = Era o contrário. Com { review-clues }, dá para provar que { $name } é { $state }.
review-part-provable = Tente { $name }
    .about = Havia por onde seguir: com { review-clues }, dá para provar que { $name } é { $state }.
review-part-world = Se é { $state }
    .about = Este tabuleiro respeita todas as pistas que estavam à vista, e nele { $name } é { $state }.
    .real = É o verdadeiro, mas nada ainda descartava o outro.
    .unreal = Não é o verdadeiro, mas nada ainda o descartava.
review-reasons = O raciocínio
    .about = Escolha uma linha para vê-la no tabuleiro.
    .missing = O raciocínio não carregou. Recarregue a página para vê-lo.

## Problems

problem-review-forbidden = Um tabuleiro tem análise quando termina e, numa sala, quando a rodada termina. Só quem jogou ou está na sala pode abri-la.
    .title = Você não pode abrir esta análise
problem-review-unauthorized = Abra no navegador em que você jogou, ou entre na mesma conta.
    .title = A análise é de quem jogou o tabuleiro
problem-review-not_found = O endereço pode estar incompleto, ou as jogadas já foram apagadas. Seus outros tabuleiros estão no seu histórico.
    .title = Essa análise não existe
problem-review-bad_request = Só os tabuleiros têm. Os seus estão no seu histórico.
    .title = Um Mistério não tem análise
`;export{e as default};