var e=`### The studio in Latin American Spanish.

studio-heading = Crea un tablero
    .edit = Edita tu tablero
    .played = Cuando alguien más haya jugado este tablero, solo podrán cambiar sus nombres y sus textos.
names = Nombres
    .label = Uno por línea o separados por comas, de hasta 16 caracteres cada uno
    .joined = Cada línea es un solo nombre
    .joined-about = Todas las líneas tienen dos partes. Desactiva esto si son dos personas.
    .count =
        { $count ->
            [0] Si no escribes nombres, el tema pone los suyos.
            [one] 1 nombre.
           *[other] { $count } nombres.
        }
    .left =
        { $count ->
            [one] El tema pone el de la casilla que falta.
           *[other] El tema pone los de las otras { $count } casillas.
        }
    .too-long = Más de 16 caracteres: { $names }.
    .too-many = El tablero tiene { $squares } casillas, así que no hay lugar para { $names }. Elige un tamaño mayor o quita algunos nombres.
look = Imágenes, tamaño y nivel
culprits = Culpables
    .chance = Al azar
    .chosen = Yo elijo
    .secret = Ni tú sabrás quiénes son. Si prefieres elegir, toca una casilla.
    .count = Casillas marcadas como “{ $state }”: { $count }. Toca una para marcarla.
    .pictures = Las imágenes se reparten de nuevo junto con las pistas.
words = Textos
    .title = Título, hasta 80 caracteres
    .story = Historia, hasta 600 caracteres
lines = Una frase y un género para cada casilla
    .about = Al revelarse, cada casilla dice su frase, de hasta 200 caracteres. En español y en portugués, las pistas concuerdan con el género del nombre.
    .of = { $name } dice
gender = Género de { $name }
    .unset = –
    .feminine = Ella
    .masculine = Él
states = Tus propias palabras para los dos estados
    .about = Dos adjetivos de hasta 20 caracteres que vayan con “ser”, como en “Ada es culpable”. Escríbelos primero en masculino singular. Si los usas, todo el mundo verá las pistas en { $language }.
    .word-0 = Cualquier otro es
    .word-1 = Cada culpable es
    .example-0 = inocente
    .example-1 = culpable
    .feminine = Femenino
    .plural = Plural
    .feminine_plural = Femenino plural
make = Crear el tablero
    .save = Guardar los cambios
    .at-level = Crearlo en el nivel { $level }
    .copy = Crearlo como tablero nuevo
draft-kept = Tu borrador se guarda en este navegador, así que puedes salir y volver.
draft-discard = Descartar el borrador
    .question = ¿Descartar todo lo que escribiste aquí?
refused =
    .same_name = El nombre { $name } se repite en el tablero, en { $places }. Distínguelos, por ejemplo con una inicial.
    .name_too_long = El nombre { $name } tiene más de 16 caracteres. Acórtalo.
    .line_too_long = La frase de { $name } tiene más de 200 caracteres. Acórtala.
    .title_too_long = El título tiene más de 80 caracteres. Acórtalo.
    .story_too_long = La historia tiene más de 600 caracteres. Acórtala.
    .state_too_long = La palabra de un estado tiene más de 20 caracteres. Acórtala.
    .same_states = Cada estado necesita una palabra distinta. Escribe las dos o ninguna.
    .no_chain =
        { $nearest ->
            [0] Con estos culpables, en ningún nivel se encontraron pistas para resolverlo sin adivinar. Marca más casillas, o menos.
           *[other] Con estos culpables, en ese nivel no se encontraron pistas para resolverlo sin adivinar. El nivel más cercano que las tiene es el { $nearest }.
        }
    .offensive =
        { $count ->
            [0] El título, la historia o un estado tiene una palabra que este servidor no permite. Cámbiala.
           *[other] El nombre o la frase de { $places } tiene una palabra que este servidor no permite. Cámbiala.
        }
upload = Subir un archivo de tablero
    .about = Un archivo de “hunchless generate”, de hasta 256 KB. Usará las imágenes que elegiste arriba, y después podrás agregar nombres.
    .file = Archivo de tablero
    .number = Número del tablero
    .send = Subir
    .too-large = Ese archivo pesa más de 256 KB. Pon menos tableros en él.
upload-refused =
    .bad_request = Eso no es un tablero que se pueda jugar aquí.
    .several_puzzles = El archivo tiene varios tableros. Indica cuál quieres y súbelo de nuevo.
    .false_clue = Una de sus pistas es falsa.
    .stuck_puzzle = Se atasca: no se puede terminar sin adivinar.
    .unwordable_clue = Una de sus pistas no se puede expresar con palabras.
    .clue_differs = Una de sus pistas no dice lo mismo que sus restricciones.
    .offensive = Su texto tiene una palabra que este servidor no permite.
`;export{e as default};