var e=`### Mystery in Brazilian Portuguese: its screens, and what can be said of a flag.

mystery-loading = Buscando o mistério…
mystery-question = De que país é esta bandeira?
mystery-hints = Dicas
mystery-guesses = Palpites
mystery-left =
    { $count ->
        [1] Resta 1 palpite
       *[other] Restam { $count } palpites
    }
mystery-flag = Bandeira: { $country }
mystery-by = Palpite de { $player }
mystery-wrong = Palpite errado: { $country }.
    .by = Palpite errado de { $player }: { $country }.
mystery-new-hint = Nova dica: { $hint }
mystery-won = Você descobriu!
mystery-lost = Acabaram os palpites
mystery-stopped = Não foi desta vez
mystery-answer-held = A resposta aparece quando a rodada terminar.
mystery-enlarge = Ampliar a bandeira
mystery-used = Palpites usados
    .count = { $used } de { $most }
mystery-seen = Dicas vistas
mystery-again = Jogar de novo
mystery-share = { product } · { mystery-title } { $used }/{ $most }
    .grid = Semelhança de cada palpite: { $scores }.
mystery-credits = Créditos das bandeiras

## Naming a country

guess-field = País
guess-submit = Arriscar
guess-options = Países
guess-spent = já foi
guess-empty = Primeiro digite o nome de um país.
guess-unknown = Nenhum país daqui se chama “{ $text }”. Tente outro nome. Isso não gastou palpite.
guess-not_in_game = “{ $text }” não está neste jogo. Tente outro país. Isso não gastou palpite.
guess-near = Você quis dizer { $country }? Escolha na lista para dar esse palpite.
guess-several = “{ $text }” pode ser mais de um país. Escolha qual.
guess-already_guessed = Esse palpite já foi dado: { $country }. Repetir não gasta nada.
guess-checking = Conferindo { $country }…
guess-wait = O último palpite ainda está sendo conferido. Envie { $country } quando a resposta chegar.
guess-unavailable = O servidor não conseguiu conferir { $country }. Nada foi contado. Tente de novo daqui a pouco.
guess-refused = O servidor não aceitou { $country }. Nada foi contado. Talvez o jogo tenha acabado agora.

## A guess, set beside the hidden country

feedback-correct = Certo!
feedback-similarity = parecido
    .sentence = Semelhança: { $similarity }%.
feedback-colors =
    .shared = Cores em comum: { $colors }.
    .other = Cores que não coincidem: { $colors }.
feedback-pattern =
    .same = Mesmo desenho: { $name }.
    .other = Desenho errado: { $name }.
feedback-region =
    .same = Mesma região: { $name }.
    .other = Região errada: { $name }.
feedback-subregion =
    .same = Mesma sub-região: { $name }.
    .other = Sub-região errada: { $name }.

## How to play

mystery-rules = Como jogar Mistério
mystery-rule-guess = Você começa com uma dica sobre a bandeira, e cada palpite errado traz outra. As oito juntas só servem para um país.
    .title = Descubra o país em oito palpites.
mystery-rule-feedback = Um visto marca cada cor, desenho e lugar que seu palpite tem em comum com o país oculto, e um X marca o que não tem.
    .title = Aprenda com cada palpite.
mystery-rule-typing = Valem nomes em português, inglês e espanhol, e também os oficiais e os antigos. As setas percorrem a lista, e Enter envia o país marcado. Errar a grafia ou repetir não custa nada.
    .title = Digite do seu jeito.
mystery-rule-flags = O mastro fica à esquerda. As dicas falam do que se vê à primeira vista, então deixam de fora os pequenos detalhes de um emblema e as cores dele. Uma linha fina entre duas faixas também é uma faixa. As últimas dicas podem dizer onde fica o país.
    .title = Como ler uma dica.
mystery-rule-similarity = De 100 pontos: até 40 pela proporção de cores em comum, até 20 pela de características, 20 por ter algum desenho em comum, 10 pela região e 10 pela sub-região. Só o país certo chega a 100.
    .title = Semelhança.
mystery-rule-sources = São 205 países e territórios, nas regiões das Nações Unidas. As descrições das bandeiras foram feitas por um modelo de IA e podem ter erros.
    .title = Os dados.

## In a room. A message named mystery-ID takes the place of ID there.

mystery-race-rules = O mesmo país para todos, e oito palpites para cada um. Vence quem acertar primeiro.
mystery-team-rules = O mesmo país para todas as equipes, e oito palpites por equipe. Vence a que acertar primeiro.
mystery-race-bars-only = As dicas e os palpites ficam ocultos até o fim da corrida.
mystery-race-done = Os outros ainda estão tentando, então guarde a resposta para você.
mystery-misses =
    { $count ->
        [1] 1 erro
       *[other] { $count } erros
    }
mystery-team-revealed = Palpites dados: { $count }.
mystery-give-up =
    .about =
        { $mode ->
            [race] Seu jogo termina, e você não pontua.
           *[coop] Os outros continuam, e você não pontua. Ainda pode assistir.
        }
mystery-recap-solved = A equipe descobriu!
mystery-recap-alone = Descoberto em { $time }
mystery-recap-unsolved = Ninguém descobriu
mystery-recap-unfinished = não descobriu
mystery-recap-columns =
    .guesses = Palpites
mystery-ending-solved = Levou { $time }.
mystery-ending-gave_up = Todos desistiram ou ficaram sem palpites.
mystery-review = Dicas e palpites
    .whose = Palpites de quem
    .empty = Nenhum palpite foi dado.
    .refused = Não é possível mostrar estes palpites agora. Recarregue a página para tentar de novo.

## Problems

problem-mystery-not_found = Confira o endereço ou comece outro pela página inicial.
    .title = Esse mistério não existe
problem-mystery-forbidden = Um mistério só abre para quem o começou. Para jogar junto, abra uma sala.
    .title = Este mistério é de outra pessoa

## Hints. Each says no more than its definition in engine/data/README.md. Colours are nouns, so nothing agrees.

flag-colors =
    { $count ->
        [one] Uma das cores principais é o { $colors }.
       *[other] As cores principais incluem { $colors }.
    }
flag-colorCount =
    Tem exatamente { $count } { $count ->
        [one] cor principal
       *[other] cores principais
    }.
flag-dominant = O { $color } cobre mais da metade dela.
flag-hoistColor = O { $color } ocupa toda a borda junto ao mastro.
flag-outerBand = A cor da faixa de cima é o { $color }.
flag-bandOrder =
    .horizontal = As faixas, de cima para baixo: { $colors }.
    .vertical = As faixas, a partir do mastro: { $colors }.
flag-bandCount = Tem { $count } faixas, contando até as mais finas.
flag-starCount =
    { $count ->
        [one] Tem uma única estrela.
       *[other] Tem exatamente { $count } estrelas.
    }
flag-starColor = A cor de cada estrela é o { $color }.
flag-proportion = A altura está para a largura como { $height } para { $width }.
flag-subregion = O país fica nesta parte do mundo: { $subregion }.
flag-setting =
    .island = É um país insular.
    .coastal = O país fica em um continente e tem litoral.
    .landlocked = O país não tem saída para o mar.
flag-neighbor = O país faz fronteira por terra com este outro: { $country }.
flag-shade =
    .light-blue = Tem um tom de azul-claro.
    .dark-blue = Tem um tom de azul-escuro.
    .light-green = Tem um tom de verde-claro.
    .dark-green = Tem um tom de verde-escuro.
    .dark-red = Tem um tom de vermelho-escuro.
flag-absent =
    .stars = Não tem estrelas.
    .emblem = Não tem brasão, selo nem outro emblema elaborado.
    .triangle = Não tem triângulo.
    .crescent = Não tem lua crescente.
    .sun = Não tem sol.
    .text = Não tem nada escrito.
flag-has =
    .horizontalTricolor = Tem três faixas horizontais, de três cores.
    .verticalTricolor = Tem três faixas verticais, de três cores.
    .bicolorHorizontal = Tem exatamente duas faixas horizontais.
    .bicolorVertical = Tem exatamente duas faixas verticais.
    .stripes = Tem cinco listras ou mais, contando até as mais finas.
    .noSymbols = Não tem símbolo, cruz nem painel no canto: só áreas de cor.
    .redDominant = O vermelho cobre mais da metade dela.
    .equalBands = Todas as faixas têm a mesma largura.
    .unequalBands = As faixas não têm todas a mesma largura.
    .hoistBand = Tem uma faixa vertical junto ao mastro ou perto dele, distinta do resto.
    .diagonal = É atravessada por uma faixa ou divisão inclinada.
    .border = Tem uma moldura em toda a volta.
    .edging = Há linhas finas entre as áreas de cor.
    .mirrorLeftRight = A metade esquerda espelha a direita.
    .mirrorTopBottom = A metade de cima espelha a de baixo.
    .canton = Tem um painel no canto superior, junto ao mastro.
    .nordicCross = Uma cruz vai de borda a borda, deslocada para o lado do mastro.
    .cross = Tem uma cruz reta, que não é a nórdica.
    .saltire = Tem uma cruz diagonal, em X.
    .stars = Tem uma ou mais estrelas.
    .crescent = Tem uma lua crescente.
    .triangle = Tem pelo menos um triângulo.
    .sun = Mostra um sol, com raios ou como um disco liso.
    .disc = Tem um círculo, anel ou oval em destaque.
    .unionJack = Traz o desenho da bandeira britânica.
    .emblem = Tem um brasão, um selo ou outro emblema elaborado.
    .text = Tem algo escrito.
    .map = Mostra um mapa do país.
    .eagles = Mostra uma águia.
    .birds = Mostra uma ave.
    .lions = Mostra um leão, ou a cabeça de um.
    .animals = Mostra um animal, que pode ser uma ave ou um dragão.
    .weapons = Mostra uma arma: lâmina, lança, tridente ou arma de fogo.
    .shields = Mostra um escudo.
    .plants = Mostra uma árvore, um ramo, uma folha, uma flor ou um fruto.
    .buildings = Mostra uma construção.
    .crowns = Mostra uma coroa ou uma tiara.
    .tools = Mostra uma ferramenta de trabalho.
    .ships = Mostra um navio.
    .squareFlag = É quadrada.
    .ratio12 = A largura é o dobro da altura.
flag-color =
    .red = vermelho
    .maroon = bordô
    .orange = laranja
    .yellow = amarelo
    .green = verde
    .blue = azul
    .white = branco
    .black = preto
flag-pattern =
    .horizontal = Faixas horizontais
    .vertical = Faixas verticais
    .cross = Cruz reta
    .saltire = Cruz diagonal
    .diagonal = Diagonal
    .triangle = Triângulo
    .canton = Painel no canto
    .quartered = Quadrantes
    .field = Fundo único

## Regions and subregions, by their UN M49 codes

m49-002 = África
m49-011 = África Ocidental
m49-014 = África Oriental
m49-015 = Norte da África
m49-017 = África Central
m49-018 = África Austral
m49-019 = Américas
m49-005 = América do Sul
m49-013 = América Central e México
m49-021 = América ao norte do México
m49-029 = Caribe
m49-142 = Ásia
m49-030 = Ásia Oriental
m49-034 = Sul da Ásia
m49-035 = Sudeste Asiático
m49-143 = Ásia Central
m49-145 = Ásia Ocidental
m49-150 = Europa
m49-039 = Sul da Europa
m49-151 = Europa Oriental
m49-154 = Norte da Europa
m49-155 = Europa Ocidental
m49-009 = Oceania
m49-053 = Austrália e Nova Zelândia
m49-054 = Melanésia
m49-057 = Ilhas da Micronésia
m49-061 = Polinésia
`;export{e as default};