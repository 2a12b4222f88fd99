var e=`<svg xmlns="http://www.w3.org/2000/svg">
  <!-- The farm's animals. Colours come from the schemes in theme.css. Each head serves a portrait at the barn and a full figure in the field. -->
  <defs>
    <g id="farm-barn">
      <path d="M0 0h120v90H0z" fill="var(--barn)"/>
      <path d="M12 0v90M36 0v90M60 0v90M84 0v90M108 0v90" fill="none" stroke="#33241f" stroke-width="1" stroke-linecap="round" stroke-linejoin="round" opacity="0.16"/>
      <circle cx="60" cy="44" r="39" fill="var(--light)"/>
      <circle cx="60" cy="44" r="35.5" fill="var(--sky)"/>
      <path d="M0 90V72l7 4 3-8 6 8 7-4 3 7h68l4-8 5 5 7-8 3 8 7-4v18z" fill="var(--gold)"/>
    </g>
    <g id="farm-field">
      <path d="M0 0h120v90H0z" fill="var(--sky)"/>
      <circle cx="101" cy="19" r="9" fill="var(--gold)"/>
      <path d="M6 23a5 5 0 0 1 6-5 7 7 0 0 1 13-1 5 5 0 0 1 7 6z" fill="var(--light)" opacity="0.85"/>
      <path d="M0 52q30-14 62-4t58-4v46H0z" fill="var(--far)"/>
      <path d="M0 54h120M0 61h120M7 49v20M21 49v20M99 49v20M113 49v20" fill="none" stroke="var(--light)" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round" opacity="0.75"/>
      <path d="M0 68q60-9 120 0v22H0z" fill="var(--near)"/>
      <path d="M12 79h0M22 84h0M101 82h0M110 75h0" fill="none" stroke="var(--gold)" stroke-width="3.4" stroke-linecap="round" stroke-linejoin="round"/>
    </g>
    <g id="farm-scarf">
      <path d="M-19 19q19 9 38 0l1 5L0 39l-20-15z" fill="var(--pop)"/>
      <path d="M-9 27h0M0 32h0M9 27h0" fill="none" stroke="var(--light)" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>
    </g>
    <g id="farm-pig">
      <path d="M8-19q9-10 19-7 2 11-5 18z" fill="#dc7880"/>
      <g transform="scale(-1 1)">
        <path d="M8-19q9-10 19-7 2 11-5 18z" fill="#dc7880"/>
      </g>
      <ellipse cx="0" cy="0" rx="25" ry="22" fill="#f5a9a6"/>
      <ellipse cx="0" cy="7" rx="11.5" ry="8.5" fill="#dc7880"/>
      <ellipse cx="-4" cy="7" rx="2" ry="3" fill="#33241f"/>
      <ellipse cx="4" cy="7" rx="2" ry="3" fill="#33241f"/>
      <path d="M-12 -5h0M12 -5h0" fill="none" stroke="#33241f" stroke-width="5.2" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M-11.2 -5.9h0M12.8 -5.9h0" fill="none" stroke="#fff" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"/>
    </g>
    <g id="farm-cow">
      <path d="M9-19q8-1 8-11 8 9-1 17z" fill="#e3b866"/>
      <path d="M15-13q11-6 18 1-7 10-17 6z" fill="#33241f"/>
      <g transform="scale(-1 1)">
        <path d="M9-19q8-1 8-11 8 9-1 17z" fill="#e3b866"/>
        <path d="M15-13q11-6 18 1-7 10-17 6z" fill="#33241f"/>
      </g>
      <path d="M-19-6q0-16 19-16T19-6v16h-38z" fill="var(--light)"/>
      <path d="M2-22Q19-21 19-6v7Q1 3 2-22z" fill="var(--coat)"/>
      <ellipse cx="0" cy="12" rx="21" ry="13" fill="#f5a9a6"/>
      <ellipse cx="-7" cy="11" rx="2.4" ry="3" fill="#33241f"/>
      <ellipse cx="7" cy="11" rx="2.4" ry="3" fill="#33241f"/>
      <path d="M-9 -7h0M9 -7h0" fill="none" stroke="#33241f" stroke-width="5.2" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M-8.2 -7.9h0M9.8 -7.9h0" fill="none" stroke="#fff" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"/>
    </g>
    <g id="farm-sheep">
      <path d="M19 -1h0M15.4 9.6h0M5.9 16.1h0M-5.9 16.1h0M-15.4 9.6h0M-19 -1h0M-15.4 -11.6h0M-5.9 -18.1h0M5.9 -18.1h0M15.4 -11.6h0" fill="none" stroke="var(--light)" stroke-width="19" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M11-9q12-3 19 7-11 6-19-1z" fill="#54443f"/>
      <g transform="scale(-1 1)">
        <path d="M11-9q12-3 19 7-11 6-19-1z" fill="#54443f"/>
      </g>
      <path d="M-14-12h28V4Q14 22 0 22T-14 4z" fill="#54443f"/>
      <path d="M-10 -14h0M0 -13h0M10 -14h0" fill="none" stroke="var(--light)" stroke-width="13" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M-6.5 1h0M6.5 1h0" fill="none" stroke="var(--light)" stroke-width="7.5" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M-6.5 1h0M6.5 1h0" fill="none" stroke="#33241f" stroke-width="5.2" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M-5.7 0.1h0M7.3 0.1h0" fill="none" stroke="#fff" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M-4 11h8l-4 5z" fill="#f5a9a6"/>
    </g>
    <g id="farm-duck">
      <path d="M-4-20q-4-9 1-10l3 6q3-8 8-5l-3 9z" fill="#ffd447"/>
      <circle cx="0" cy="0" r="23" fill="#ffd447"/>
      <path d="M-13 10q13 20 26 0z" fill="#c8551b"/>
      <path d="M-17 9q8-2 11-7 6-4 12 0 3 5 11 7-3 7-17 7T-17 9z" fill="#f5842a"/>
      <path d="M-11 -6h0M11 -6h0" fill="none" stroke="#33241f" stroke-width="5.2" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M-10.2 -6.9h0M11.8 -6.9h0" fill="none" stroke="#fff" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"/>
    </g>
    <g id="farm-goat">
      <path d="M3-17Q4-36 22-32q-11 3-10 17z" fill="#6d5546"/>
      <path d="M12-13q14 0 18 13-13 1-19-6z" fill="#c9b79f"/>
      <g transform="scale(-1 1)">
        <path d="M3-17Q4-36 22-32q-11 3-10 17z" fill="#6d5546"/>
        <path d="M12-13q14 0 18 13-13 1-19-6z" fill="#c9b79f"/>
      </g>
      <path d="M-7 18h14L1 35l-2-5-3 2z" fill="#8d7862"/>
      <path d="M-16-8q0-12 16-12T16-8L10 16q-2 7-10 7t-10-7z" fill="#efe4d0"/>
      <path d="M-4 11h8l-4 4z" fill="#33241f"/>
      <path d="M-4 18q4 1 4-4 0 5 4 4" fill="none" stroke="#33241f" stroke-width="1.2" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M-8 -4h0M8 -4h0" fill="none" stroke="#33241f" stroke-width="5.2" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M-7.2 -4.9h0M8.8 -4.9h0" fill="none" stroke="#fff" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"/>
    </g>
    <g id="farm-pony">
      <path d="M2-25Q29-22 27 6l3 14-9-4-2 9-14-9z" fill="#33241f"/>
      <path d="M-4-17l3-16 10 13z" fill="var(--coat)"/>
      <path d="M-7-21Q12-27 17-8l3 32H-1L-3 9l-12 9q-11 3-14-6-1-5 3-9z" fill="var(--coat)"/>
      <path d="M-22-2q10 4 10 18-12 7-17-4-1-6 7-14z" fill="#f3dcc3"/>
      <path d="M6-24Q-12-29-15-11l7-4 1 5z" fill="#33241f"/>
      <path d="M-17-7q9 6 10 18L11-9" fill="none" stroke="var(--pop)" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M-23 8h0" fill="none" stroke="#33241f" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M-3 -7h0" fill="none" stroke="#33241f" stroke-width="5.2" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M-2.2 -7.9h0" fill="none" stroke="#fff" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"/>
    </g>
    <g id="farm-bunny">
      <path d="M3-8Q-1-36 11-36t4 30z" fill="#f1e9e4"/>
      <path d="M7-12q-2-19 3.5-19T12-12z" fill="#f5a9a6"/>
      <g transform="scale(-1 1)">
        <path d="M3-8Q-1-36 11-36t4 30z" fill="#f1e9e4"/>
        <path d="M7-12q-2-19 3.5-19T12-12z" fill="#f5a9a6"/>
      </g>
      <ellipse cx="0" cy="6" rx="21" ry="18" fill="#f1e9e4"/>
      <path d="M-3.5 8h7L0 12z" fill="#dc7880"/>
      <path d="M-3 15h6v6h-6z" fill="#fff" stroke="#33241f" stroke-width="0.8" stroke-linejoin="round"/>
      <path d="M-6 14q6 3 6-3 0 6 6 3M14 10l13-2M14 13l12 3M-14 10l-13-2M-14 13l-12 3" fill="none" stroke="#33241f" stroke-width="1" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M-9 3h0M9 3h0" fill="none" stroke="#33241f" stroke-width="5.2" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M-8.2 2.1h0M9.8 2.1h0" fill="none" stroke="#fff" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"/>
    </g>
    <g id="farm-owl">
      <path d="M-23-27l13 7q10-3 20 0l13-7q3 14 2 27Q24 21 0 21T-25 0q-1-13 2-27z" fill="#7a5238"/>
      <path d="M-11 -2h0M11 -2h0" fill="none" stroke="var(--light)" stroke-width="23" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M-11 -2h0M11 -2h0" fill="none" stroke="#f2b132" stroke-width="15" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M-11 -2h0M11 -2h0" fill="none" stroke="#33241f" stroke-width="9" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M-9.5 -4h0M12.5 -4h0" fill="none" stroke="#fff" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M0 3l4.5 4L0 16l-4.5-9z" fill="#f5842a"/>
    </g>
  </defs>
  <!-- Pigs -->
  <symbol id="farm-tag-0-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#farm-barn"/>
    <path d="M36 90q0-30 24-30t24 30z" fill="#f5a9a6"/>
    <use href="#farm-scarf" transform="translate(60 42)"/>
    <use href="#farm-pig" transform="translate(60 43)"/>
  </symbol>
  <symbol id="farm-tag-0-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#farm-field"/>
    <path d="M90 50q9 0 7-6t-4 1 8 2" fill="none" stroke="#dc7880" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>
    <path d="M51 62v13M59 62v13M76 62v13M84 60v15" fill="none" stroke="#f5a9a6" stroke-width="5.5" stroke-linecap="round" stroke-linejoin="round"/>
    <path d="M51 76h0M59 76h0M76 76h0M84 76h0" fill="none" stroke="#dc7880" stroke-width="5.6" stroke-linecap="round" stroke-linejoin="round"/>
    <ellipse cx="68" cy="54" rx="25" ry="17" fill="#f5a9a6"/>
    <ellipse cx="77" cy="49" rx="7" ry="5" fill="#dc7880" opacity="0.45"/>
    <use href="#farm-pig" transform="translate(47 40) rotate(-8) scale(.8)"/>
  </symbol>
  <!-- Cows -->
  <symbol id="farm-tag-1-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#farm-barn"/>
    <path d="M36 90q0-30 24-30t24 30z" fill="var(--light)"/>
    <use href="#farm-scarf" transform="translate(60 42)"/>
    <use href="#farm-cow" transform="translate(60 43)"/>
  </symbol>
  <symbol id="farm-tag-1-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#farm-field"/>
    <path d="M89 44q8 4 6 18" fill="none" stroke="#33241f" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"/>
    <path d="M51 62v13M59 62v13M76 62v13M84 60v15" fill="none" stroke="var(--light)" stroke-width="5.5" stroke-linecap="round" stroke-linejoin="round"/>
    <path d="M51 76h0M59 76h0M76 76h0M84 76h0" fill="none" stroke="#33241f" stroke-width="5.6" stroke-linecap="round" stroke-linejoin="round"/>
    <path d="M46 38h34q12 0 11 15t-9 15H56q-10 0-10-14z" fill="var(--light)"/>
    <path d="M66 38h14q3 13-7 13t-7-13zM90 50q3 12-5 17-9-11 5-17z" fill="#33241f"/>
    <ellipse cx="64" cy="60" rx="5" ry="4" fill="var(--coat)"/>
    <use href="#farm-cow" transform="translate(47 40) rotate(-8) scale(.8)"/>
  </symbol>
  <!-- Sheep -->
  <symbol id="farm-tag-2-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#farm-barn"/>
    <path d="M36 90q0-30 24-30t24 30z" fill="var(--light)"/>
    <use href="#farm-scarf" transform="translate(60 42)"/>
    <use href="#farm-sheep" transform="translate(60 43)"/>
  </symbol>
  <symbol id="farm-tag-2-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#farm-field"/>
    <path d="M51 62v13M59 62v13M76 62v13M84 60v15" fill="none" stroke="#54443f" stroke-width="5.5" stroke-linecap="round" stroke-linejoin="round"/>
    <path d="M51 76h0M59 76h0M76 76h0M84 76h0" fill="none" stroke="#33241f" stroke-width="5.6" stroke-linecap="round" stroke-linejoin="round"/>
    <path d="M56 58h0M66 60h0M77 60h0M86 53h0M81 44h0M70 42h0M60 46h0M70 52h0" fill="none" stroke="var(--light)" stroke-width="18" stroke-linecap="round" stroke-linejoin="round"/>
    <use href="#farm-sheep" transform="translate(47 40) rotate(-8) scale(.8)"/>
  </symbol>
  <!-- Ducks -->
  <symbol id="farm-tag-3-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#farm-barn"/>
    <path d="M36 90q0-30 24-30t24 30z" fill="#ffd447"/>
    <use href="#farm-scarf" transform="translate(60 42)"/>
    <use href="#farm-duck" transform="translate(60 43)"/>
  </symbol>
  <symbol id="farm-tag-3-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#farm-field"/>
    <path d="M60 68v8h-6M72 68v8h-6" fill="none" stroke="#f5842a" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>
    <path d="M42 48q22-2 36 1 9-1 15-9 3 31-27 31-24 0-24-23z" fill="#ffd447"/>
    <path d="M60 55h21q-3 11-12 10t-9-10z" fill="#eeae22"/>
    <use href="#farm-duck" transform="translate(47 40) rotate(-8) scale(.8)"/>
  </symbol>
  <!-- Goats -->
  <symbol id="farm-tag-4-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#farm-barn"/>
    <path d="M36 90q0-30 24-30t24 30z" fill="#efe4d0"/>
    <use href="#farm-scarf" transform="translate(60 44)"/>
    <use href="#farm-goat" transform="translate(60 45)"/>
  </symbol>
  <symbol id="farm-tag-4-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#farm-field"/>
    <path d="M51 62v13M59 62v13M76 62v13M84 60v15" fill="none" stroke="#efe4d0" stroke-width="5.5" stroke-linecap="round" stroke-linejoin="round"/>
    <path d="M51 76h0M59 76h0M76 76h0M84 76h0" fill="none" stroke="#33241f" stroke-width="5.6" stroke-linecap="round" stroke-linejoin="round"/>
    <path d="M46 44h38l9-9q1 9-4 14 2 17-8 17H56q-10 0-10-14z" fill="#efe4d0"/>
    <path d="M66 44h14q0 11-7 11t-7-11z" fill="#c9b79f"/>
    <use href="#farm-goat" transform="translate(47 40) rotate(-8) scale(.8)"/>
  </symbol>
  <!-- Ponies -->
  <symbol id="farm-tag-5-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#farm-barn"/>
    <path d="M58 66h22l6 24H52z" fill="var(--coat)"/>
    <use href="#farm-scarf" transform="translate(69 52) scale(.68)"/>
    <use href="#farm-pony" transform="translate(60 46)"/>
  </symbol>
  <symbol id="farm-tag-5-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#farm-field"/>
    <path d="M85 45q16-4 13 25-10-3-10-18z" fill="#33241f"/>
    <path d="M51 62v13M59 62v13M76 62v13M84 60v15" fill="none" stroke="var(--coat)" stroke-width="5.5" stroke-linecap="round" stroke-linejoin="round"/>
    <path d="M51 76h0M59 76h0M76 76h0M84 76h0" fill="none" stroke="#33241f" stroke-width="5.6" stroke-linecap="round" stroke-linejoin="round"/>
    <ellipse cx="68" cy="55" rx="22" ry="12" fill="var(--coat)"/>
    <path d="M65 43h13v11q-6 4-13 0z" fill="var(--pop)"/>
    <use href="#farm-pony" transform="translate(47 38) scale(.8)"/>
  </symbol>
  <!-- Bunnies -->
  <symbol id="farm-tag-6-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#farm-barn"/>
    <path d="M36 90q0-30 24-30t24 30z" fill="#f1e9e4"/>
    <use href="#farm-scarf" transform="translate(60 46)"/>
    <use href="#farm-bunny" transform="translate(60 47)"/>
  </symbol>
  <symbol id="farm-tag-6-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#farm-field"/>
    <circle cx="88" cy="66" r="7" fill="#fff"/>
    <path d="M44 76q-3-30 21-30 22 0 21 30z" fill="#f1e9e4"/>
    <path d="M78 60q-12-2-11 13h-6" fill="none" stroke="#c9b79f" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"/>
    <path d="M26 70l17 3v4l-18 1z" fill="#f5842a"/>
    <path d="M25 74l-6-4M25 74l-7 2" fill="none" stroke="#245a2c" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"/>
    <use href="#farm-bunny" transform="translate(50 43) rotate(-8) scale(.84)"/>
  </symbol>
  <!-- Owls -->
  <symbol id="farm-tag-7-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#farm-barn"/>
    <path d="M36 90q0-30 24-30t24 30z" fill="#7a5238"/>
    <use href="#farm-scarf" transform="translate(60 42)"/>
    <use href="#farm-owl" transform="translate(60 43)"/>
  </symbol>
  <symbol id="farm-tag-7-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#farm-field"/>
    <path d="M30 77h60" fill="none" stroke="#54382a" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"/>
    <path d="M48 48L24 38q0 24 24 26zM72 48l24-10q0 24-24 26z" fill="#5f3e2b"/>
    <ellipse cx="60" cy="56" rx="17" ry="19" fill="#7a5238"/>
    <ellipse cx="60" cy="61" rx="10" ry="12" fill="#f3dcc3"/>
    <path d="M54 60l2 2 2-2M62 60l2 2 2-2M58 66l2 2 2-2" fill="none" stroke="#7a5238" stroke-width="1.2" stroke-linecap="round" stroke-linejoin="round"/>
    <path d="M54 75h0M66 75h0" fill="none" stroke="#f5842a" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"/>
    <use href="#farm-owl" transform="translate(60 35) scale(.78)"/>
  </symbol>
  <!-- A heart in a circle, and a pie in a square: the states differ in shape as well as in colour. -->
  <symbol id="farm-state-0" viewBox="0 0 24 24">
    <circle cx="12" cy="12" r="11" fill="var(--mark-0, #2f6b1f)" stroke="#fff" stroke-width="1.6"/>
    <path d="M12 18.5C2 12 7 3.5 12 9c5-5.5 10 3 0 9.5z" fill="#fff"/>
  </symbol>
  <symbol id="farm-state-1" viewBox="0 0 24 24">
    <path d="M1.5 1.5h21v21h-21z" fill="var(--mark-1, #962048)" stroke="#fff" stroke-width="1.6" stroke-linejoin="round"/>
    <path d="M4 13q1-7 8-7t8 7zM5 14.5h14L17 19H7z" fill="#ffe2a3"/>
    <path d="M9 9.5l-.6 1.5M12 9v2M15 9.5l.6 1.5" fill="none" stroke="#962048" stroke-width="1.2" stroke-linecap="round" stroke-linejoin="round"/>
  </symbol>
</svg>
`;export{e as default};