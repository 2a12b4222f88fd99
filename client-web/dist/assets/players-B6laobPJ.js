var e=`### Players' names in Brazilian Portuguese.

guest-name = Visitante
`;export{e as default};