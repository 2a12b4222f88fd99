var e=`### The front page's shortcuts, and the tabs of the rules, in Latin American Spanish.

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
`;export{e as default};