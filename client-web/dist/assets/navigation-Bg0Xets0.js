var e=`### The front page's shortcuts, the tabs of the rules, and the way back to a game, in Brazilian Portuguese.

front-choices = Mais formas de jogar
    .friends = Amigos
    .mystery = Mistério
    .week = Semana
    .archive = Arquivo
front-promise = Sem anúncios nem rastreadores.
privacy-title = Privacidade
rules-tabs = Regras de
    .deduction = Dedução
    .mystery = Mistério
    .rooms = Salas
way-back = Em andamento
    .free = Tabuleiro de nível { $level }
    .mystery = Partida de Mistério
    .dismiss = Ocultar o que está em andamento
`;export{e as default};