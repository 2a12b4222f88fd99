var e=`### Players' names in Latin American Spanish.

guest-name = Visitante
`;export{e as default};