var e=`### The front page's shortcuts, and the tabs of the rules, in Brazilian Portuguese.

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
`;export{e as default};