var e=`### The front page's shortcuts, the tabs of the rules, and the way back to a game, in Latin American Spanish.

front-choices = Más formas de jugar
    .friends = Amigos
    .mystery = Misterio
    .week = Semana
    .archive = Archivo
front-promise = Sin anuncios ni rastreadores.
privacy-title = Privacidad
rules-tabs = Reglas de
    .deduction = Deducción
    .mystery = Misterio
    .rooms = Salas
way-back = En curso
    .free = Tablero de nivel { $level }
    .mystery = Partida de Misterio
    .dismiss = Ocultar lo que está en curso
`;export{e as default};