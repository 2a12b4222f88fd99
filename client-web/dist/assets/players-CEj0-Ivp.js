var e=`### Players' names in English.

# What a player who has given no name is called.
guest-name = Guest
`;export{e as default};