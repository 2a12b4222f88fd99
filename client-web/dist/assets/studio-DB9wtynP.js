var e=`### The studio in Brazilian Portuguese.

studio-heading = Crie um tabuleiro
    .edit = Edite seu tabuleiro
    .played = Depois que outra pessoa jogar este tabuleiro, só os nomes e os textos podem mudar.
names = Nomes
    .label = Um por linha ou separados por vírgulas, com até 16 caracteres cada
    .joined = Cada linha é um só nome
    .joined-about = Todas as linhas têm duas partes. Desative isto se forem duas pessoas.
    .count =
        { $count ->
            [0] Se você não der nomes, o tema usa os dele.
            [one] 1 nome.
           *[other] { $count } nomes.
        }
    .left =
        { $count ->
            [1] O tema dá nome à casa que falta.
           *[other] O tema dá nome às outras { $count } casas.
        }
    .too-long = Mais de 16 caracteres: { $names }.
    .too-many = O tabuleiro tem { $squares } casas, então não há lugar para { $names }. Escolha um tamanho maior ou tire alguns nomes.
look = Imagens, tamanho e nível
culprits = Culpados
    .chance = Sortear
    .chosen = Eu escolho
    .secret = Nem você vai saber quem são. Se preferir escolher, toque em uma casa.
    .count = Casas marcadas como “{ $state }”: { $count }. Toque em uma para marcá-la.
    .pictures = As imagens são sorteadas de novo junto com as pistas.
words = Textos
    .title = Título, até 80 caracteres
    .story = História, até 600 caracteres
lines = Uma fala e um gênero para cada casa
    .about = Ao ser revelada, cada casa diz sua fala, de até 200 caracteres. Em português e em espanhol, as pistas concordam com o gênero do nome.
    .of = { $name } diz
gender = Gênero de { $name }
    .unset = –
    .feminine = Ela
    .masculine = Ele
states = Suas próprias palavras para os dois estados
    .about = Dois adjetivos de até 20 caracteres que combinem com “ser”, como em “Ivo é culpado”. Escreva primeiro no masculino singular. Se você os usar, todo mundo verá as pistas em { $language }.
    .word-0 = Qualquer outro é
    .word-1 = Cada culpado é
    .example-0 = inocente
    .example-1 = culpado
    .feminine = Feminino
    .plural = Plural
    .feminine_plural = Feminino plural
make = Criar o tabuleiro
    .save = Salvar as alterações
    .at-level = Criar no nível { $level }
    .copy = Criar como tabuleiro novo
draft-kept = Seu rascunho fica guardado neste navegador, então você pode sair e voltar.
draft-discard = Descartar o rascunho
    .question = Descartar tudo o que você digitou aqui?
refused =
    .same_name = O nome { $name } se repete no tabuleiro, em { $places }. Diferencie-os, por exemplo com uma inicial.
    .name_too_long = O nome { $name } tem mais de 16 caracteres. Encurte-o.
    .line_too_long = A fala de { $name } tem mais de 200 caracteres. Encurte-a.
    .title_too_long = O título tem mais de 80 caracteres. Encurte-o.
    .story_too_long = A história tem mais de 600 caracteres. Encurte-a.
    .state_too_long = A palavra de um estado tem mais de 20 caracteres. Encurte-a.
    .same_states = Cada estado precisa de uma palavra diferente. Preencha as duas ou nenhuma.
    .no_chain =
        { $nearest ->
            [0] Com estes culpados, não encontramos em nenhum nível pistas para resolver sem chutar. Marque mais casas, ou menos.
           *[other] Com estes culpados, não encontramos nesse nível pistas para resolver sem chutar. O nível mais próximo que funciona é o { $nearest }.
        }
    .offensive =
        { $count ->
            [0] O título, a história ou um estado tem uma palavra que este servidor não permite. Troque-a.
           *[other] O nome ou a fala de { $places } tem uma palavra que este servidor não permite. Troque-a.
        }
upload = Enviar um arquivo de tabuleiro
    .about = Um arquivo do “hunchless generate”, de até 256 KB. Ele usa as imagens escolhidas acima, e depois você pode incluir nomes.
    .file = Arquivo de tabuleiro
    .number = Número do tabuleiro
    .send = Enviar
    .too-large = Esse arquivo tem mais de 256 KB. Ponha menos tabuleiros nele.
upload-refused =
    .bad_request = Isso não é um tabuleiro que dê para jogar aqui.
    .several_puzzles = O arquivo tem vários tabuleiros. Indique qual você quer e envie de novo.
    .false_clue = Uma das pistas é falsa.
    .stuck_puzzle = Ele trava: não dá para terminar sem chutar.
    .unwordable_clue = Uma das pistas não pode ser expressa em palavras.
    .clue_differs = Uma das pistas não diz o mesmo que as restrições dela.
    .offensive = O texto dele tem uma palavra que este servidor não permite.
`;export{e as default};