var e=`### The review of a board, in Spanish.

review-loading = Repasando el tablero…
review-to-board = Ver el tablero
review-to-room = A la sala
review-opening = De inicio
review-clues =
    { $count ->
        [one] 1 pista
       *[other] { $count } pistas
    }
review-routes = Dos caminos
    .taken =
        { $origin ->
            [room] El que se siguió
           *[other] El tuyo
        }
    .easiest = El más fácil
    .shade =
        { $count ->
            [1] 1 pista
            [2] 2 pistas
           *[other] 3 o más
        }
    .detours =
        { $count ->
            [0] Cada paso fue el más fácil que había.
            [one] En 1 paso de { $steps } había otro más fácil.
           *[other] En { $count } pasos de { $steps } había otro más fácil.
        }
review-crux = El paso clave
    .about = El paso más difícil del camino más fácil pide estas { $count } pistas a la vez. Con ellas se deduce qué pasa con { $names }.
    .none = Este tablero no tiene: siempre basta con una sola pista.
    .passed = Se resolvió en el paso { $step }, que llevó { $time }.
    .not-passed = La partida terminó antes de resolverlo.
    .open = Ver por qué
review-look = Para mirar con calma
    .mistake =
        { $count ->
            [one] Error en el { $time }
           *[other] { $count } errores en el { $time }
        }
    .guess = Aún no se podía saber nada de { $name }.
    .opposite = Las pistas demostraban lo contrario: { $name } es { $state }.
    .longest = El paso más lento: { $time }
    .needed = { $name } pedía { review-clues }.
    .easier = { $name } pedía solo { $count }.
    .easiest = No había nada más fácil.
    .no-mistakes = No hay errores que repasar.
    .unlisted =
        { $count ->
            [one] No se muestra 1 error posterior.
           *[other] No se muestran { $count } errores posteriores.
        }
review-steps = Paso a paso
    .about = Cuánto llevó cada paso y con cuántas pistas, como mínimo, se demostraba. Abre uno para ver por qué.
    .none = No se dio ningún paso.
    .crux = paso clave
    .hinted = con ayuda
    .easier = { $name } pedía solo { $count }

## One position

review-lesson =
    .crux = El paso clave
    .mistake = Error { $number } de { $count }
    .step = Paso { $number } de { $count }
    .end = Dónde se quedó
    .previous = Anterior
    .next = Siguiente
review-square = El tablero en ese momento
    .hidden = aún no se sabe
    .known = { $state }
    .imagined = se supone que es { $state }
review-part-crux = { $name }
    .about = Con { review-clues } a la vez se demuestra que { $name } es { $state }.
review-part-taken = Jugada: { $name }
    .about = Con { review-clues } se demostraba que { $name } es { $state }.
review-part-easier = Más fácil: { $name }
    .about = Con solo { review-clues } se demostraba que { $name } es { $state }.
review-part-opposite = Error: { $name }
    .about = Era al revés. Con { review-clues } se demuestra que { $name } es { $state }.
review-part-provable = Mejor { $name }
    .about = Había por dónde seguir: con { review-clues } se demuestra que { $name } es { $state }.
review-part-world = Si es { $state }
    .about = Este tablero cumple todas las pistas que había a la vista, y en él { $name } es { $state }.
    .real = Es el verdadero, pero aún nada descartaba el otro.
    .unreal = No es el verdadero, pero aún nada lo descartaba.
review-reasons = El razonamiento
    .about = Elige una línea para verla en el tablero.
    .missing = El razonamiento no cargó. Recarga la página para verlo.

## Problems

problem-review-forbidden = Un tablero tiene análisis cuando termina, y en una sala, cuando termina la ronda. Solo puede abrirlo quien lo jugó o está en su sala.
    .title = No puedes abrir este análisis
problem-review-unauthorized = Ábrelo en el navegador donde jugaste, o inicia sesión con la misma cuenta.
    .title = El análisis es para quien jugó el tablero
problem-review-not_found = Puede que la dirección esté incompleta o que las jugadas ya se hayan borrado. Tus otros tableros están en tu historial.
    .title = Ese análisis no existe
problem-review-bad_request = Solo los tableros lo tienen. Los tuyos están en tu historial.
    .title = Un Misterio no tiene análisis
`;export{e as default};