var e=`<svg xmlns="http://www.w3.org/2000/svg">
  <!-- The party's guests, each drawn around the middle of the face. Colours come from the schemes in theme.css. Tiles crop a picture, so its subject keeps to the middle. -->
  <defs>
    <g id="party-bunting">
      <path d="M0 0h120v90H0z" fill="var(--sky)"/>
      <circle cx="60" cy="52" r="39" fill="var(--haze)"/>
      <path d="M0 10q30 16 60 2 30 14 60-2" fill="none" stroke="var(--deep)" stroke-width="0.8" opacity="0.6"/>
      <path d="M3 12l10 3-7 9zM28 18l10-1-4 11zM95 18l10-2-3 11z" fill="var(--pop)"/>
      <path d="M15 16l10 2-6 9zM82 17l10 1-6 10zM107 15l10-3-2 11z" fill="var(--light)"/>
      <path d="M10 46h0M20 68h0M108 52h0M101 72h0" fill="none" stroke="var(--light)" stroke-width="3"/>
      <path d="M8 60l3 3M110 38l3-2M111 66l2 3" fill="none" stroke="var(--pop)" stroke-width="2"/>
    </g>
    <g id="party-balloons">
      <path d="M0 0h120v90H0z" fill="var(--sky)"/>
      <path d="M48 0h24l34 90H14z" fill="var(--haze)"/>
      <path d="M17 42q-4 14 1 24t-2 24M105 50q4 12-1 22t1 18M9 56q3 14-1 34" fill="none" stroke="var(--deep)" stroke-width="0.7" opacity="0.6"/>
      <ellipse cx="8" cy="47" rx="7" ry="9" fill="var(--light)"/>
      <ellipse cx="17" cy="31" rx="9" ry="11" fill="var(--pop)"/>
      <ellipse cx="105" cy="39" rx="9" ry="11" fill="var(--gold)"/>
      <path d="M12 28q1-4 4-4M100 36q1-4 4-4" fill="none" stroke="var(--light)" stroke-width="1.6"/>
      <path d="M33 14h0M90 15h0M111 18h0M113 66h0" fill="none" stroke="var(--light)" stroke-width="2.6"/>
    </g>
    <g id="party-body">
      <path d="M-29 48q0-31 29-31t29 31z" fill="var(--near)"/>
    </g>
    <g id="party-head">
      <circle cx="0" cy="0" r="16" fill="var(--skin)"/>
      <path d="M-10 6h0M10 6h0" fill="none" stroke="#e8566a" stroke-width="5.5" opacity="0.4"/>
    </g>
    <g id="party-hair">
      <path d="M-18-8q-7 16-1 23h38q6-7-1-23z" fill="var(--hair)"/>
    </g>
    <g id="party-eyes">
      <path d="M-6 0h0M6 0h0" fill="none" stroke="var(--light)" stroke-width="6.4"/>
      <path d="M-5.6 0.2h0M6.4 0.2h0" fill="none" stroke="var(--deep)" stroke-width="3.8"/>
    </g>
    <g id="party-smile">
      <use href="#party-head"/>
      <use href="#party-eyes"/>
      <path d="M-4.5 7.5q4.5 4.5 9 0" fill="none" stroke="var(--deep)" stroke-width="1.8"/>
    </g>
    <g id="party-laugh">
      <use href="#party-head"/>
      <path d="M-9 1q3-4.5 6 0M3 1q3-4.5 6 0" fill="none" stroke="var(--deep)" stroke-width="2"/>
      <path d="M-6 6H6q-1 7-6 7t-6-7z" fill="var(--deep)"/>
      <path d="M-4.5 6.6h9L4 9h-8z" fill="var(--light)"/>
    </g>
    <g id="party-fringe">
      <path d="M-15-6q3-11 15-11t15 11Q7-6 3-11q-7 6-18 5z" fill="var(--hair)"/>
    </g>
    <g id="party-witch">
      <path d="M-29 48q0-31 29-31t29 31z" fill="var(--deep)"/>
      <path d="M-12 17L0 32l12-15z" fill="var(--pop)"/>
      <use href="#party-hair"/>
    </g>
    <g id="party-witch-hat">
      <path d="M-15-12Q-9-38 3-43l17 7-11 1q2 12 6 23z" fill="var(--deep)"/>
      <path d="M-13-19h26l2 7h-30z" fill="var(--pop)"/>
      <ellipse cx="0" cy="-10" rx="30" ry="4.5" fill="var(--deep)"/>
      <rect x="-3.5" y="-20" width="7" height="6.5" rx="1" fill="var(--gold)"/>
    </g>
    <g id="party-ninja">
      <path d="M-29 48q0-31 29-31t29 31z" fill="var(--deep)"/>
      <path d="M-12 21L8 44M12 21L0 34" fill="none" stroke="var(--pop)" stroke-width="3"/>
      <path d="M17-12q10-11 20-6-9 1-11 7 8 0 11 9-11-1-20-6z" fill="var(--pop)"/>
      <circle cx="0" cy="-2" r="22" fill="var(--deep)"/>
      <rect x="-16" y="-7" width="32" height="13" rx="6.5" fill="var(--skin)"/>
      <path d="M-18-17h36l4 8h-44z" fill="var(--pop)"/>
      <use href="#party-eyes"/>
      <path d="M-10-5l7 2M10-5L3-3" fill="none" stroke="var(--deep)" stroke-width="1.8"/>
    </g>
    <g id="party-chef">
      <path d="M-29 48q0-31 29-31t29 31z" fill="var(--near)"/>
      <path d="M-16 22h32l3 26h-38z" fill="var(--light)"/>
      <path d="M-12 15h24L0 28z" fill="var(--pop)"/>
      <use href="#party-hair"/>
    </g>
    <g id="party-toque">
      <path d="M-13-28h0M0-32h0M13-28h0" fill="none" stroke="var(--near)" stroke-width="21"/>
      <path d="M-13-28h0M0-32h0M13-28h0" fill="none" stroke="var(--light)" stroke-width="18"/>
      <rect x="-16" y="-24" width="32" height="16" rx="2" fill="var(--near)"/>
      <rect x="-14.5" y="-28" width="29" height="18.5" rx="1" fill="var(--light)"/>
      <path d="M-14-15h28M-6-21v-6M6-21v-6" fill="none" stroke="var(--near)" stroke-width="1.3"/>
    </g>
    <g id="party-mummy">
      <path d="M-29 48q0-31 29-31t29 31z" fill="#cdb98c"/>
      <path d="M-19 24l43 9M19 24l-45 14M-24 32l51 10" fill="none" stroke="#7d6a48" stroke-width="1.4"/>
      <rect x="-21" y="-26" width="42" height="47" rx="19" fill="#7d6a48"/>
      <rect x="-19.5" y="-24.5" width="39" height="44" rx="18" fill="#f3e8cb"/>
      <path d="M-19-7l38 2v9l-38 3z" fill="var(--skin)"/>
      <path d="M-14-19l33 9M12-20l-31 10M-19-7l38 2M-19 7l38-3M-18 8l28 9M17 9l-25 9" fill="none" stroke="#7d6a48" stroke-width="1.4"/>
      <use href="#party-eyes"/>
    </g>
    <g id="party-lion">
      <path d="M-29 48q0-31 29-31t29 31z" fill="#f0b040"/>
      <path d="M0 -31 6 -24.3 14.4 -27.4 16.6 -18.7 25.5 -17.6 23.4 -8.9 30.8 -3.7 24.8 3 29 11 20.6 14.2 20.6 23.2 11.6 22.1 7.4 30.1 -0 25 -7.4 30.1 -11.6 22.1 -20.6 23.2 -20.6 14.2 -29 11 -24.8 3 -30.8 -3.7 -23.4 -8.9 -25.5 -17.6 -16.6 -18.7 -14.4 -27.4 -6 -24.3z" fill="#b4551d" stroke="#b4551d" stroke-width="3"/>
      <path d="M-15 -17h0M15 -17h0" fill="none" stroke="#f6bd4a" stroke-width="14"/>
      <path d="M-15 -17h0M15 -17h0" fill="none" stroke="#b4551d" stroke-width="6"/>
      <circle cx="0" cy="0" r="20.5" fill="#f6bd4a"/>
    </g>
    <g id="party-whiskers">
      <path d="M-3 3h6L0 6.5z" fill="var(--deep)"/>
      <path d="M-11 5l-9-1M-11 8l-8 3M11 5l9-1M11 8l8 3" fill="none" stroke="var(--deep)" stroke-width="1"/>
    </g>
    <g id="party-bee">
      <path d="M-14 24Q-46 26-42 4q14-8 28 20zM14 24Q46 26 42 4 28-4 14 24z" fill="var(--light)" stroke="var(--near)" stroke-width="1.4"/>
      <path d="M-26 48q0-31 26-31t26 31z" fill="#f9c80e"/>
      <path d="M-17 23h34l5 6h-44zM-24 35h48l2 7h-52z" fill="var(--deep)"/>
      <path d="M-7-20q-1-10-9-13M7-20q1-10 9-13" fill="none" stroke="var(--deep)" stroke-width="2.2"/>
      <path d="M-17 -33h0M17 -33h0" fill="none" stroke="var(--deep)" stroke-width="8"/>
      <circle cx="0" cy="-2" r="21" fill="#f9c80e"/>
      <path d="M-12-19.5q12-7 24 0zM-17-15h34l3 6h-40z" fill="var(--deep)"/>
    </g>
    <g id="party-frog">
      <path d="M-29 48q0-31 29-31t29 31z" fill="#2f8a3e"/>
      <ellipse cx="0" cy="40" rx="15" ry="16" fill="#cfe88a"/>
      <path d="M-14 -21h0M14 -21h0" fill="none" stroke="#3fa34a" stroke-width="21"/>
      <ellipse cx="0" cy="-1" rx="26" ry="22" fill="#3fa34a"/>
      <path d="M-14 -22h0M14 -22h0" fill="none" stroke="var(--light)" stroke-width="13"/>
      <path d="M-13 -22h0M13 -22h0" fill="none" stroke="var(--deep)" stroke-width="6.5"/>
    </g>
    <g id="party-ear">
      <ellipse cx="0" cy="-15" rx="7" ry="16" fill="var(--pop)"/>
      <ellipse cx="0" cy="-14" rx="3.2" ry="11" fill="var(--light)" opacity="0.75"/>
    </g>
    <g id="party-bunny">
      <path d="M-29 48q0-31 29-31t29 31z" fill="var(--pop)"/>
      <ellipse cx="0" cy="40" rx="14" ry="16" fill="var(--light)" opacity="0.75"/>
      <use href="#party-ear" transform="translate(-8 -13) rotate(-10)"/>
      <circle cx="0" cy="-1" r="21" fill="var(--pop)"/>
    </g>
  </defs>
  <!-- Witches -->
  <symbol id="party-tag-0-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#party-bunting"/>
    <g transform="translate(60 54)">
      <use href="#party-witch"/>
      <use href="#party-smile"/>
      <use href="#party-witch-hat"/>
    </g>
  </symbol>
  <symbol id="party-tag-0-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#party-balloons"/>
    <g transform="translate(59 55) rotate(-9)">
      <use href="#party-witch"/>
      <use href="#party-laugh"/>
      <use href="#party-witch-hat"/>
      <path d="M26 34l6-26" fill="none" stroke="var(--deep)" stroke-width="2.4"/>
      <g transform="translate(33 5)">
        <path d="M0 -8 2.1 -2.9 7.6 -2.5 3.4 1.1 4.7 6.5 0 3.6 -4.7 6.5 -3.4 1.1 -7.6 -2.5 -2.1 -2.9z" fill="var(--pop)"/>
      </g>
      <circle cx="27" cy="28" r="4.5" fill="var(--skin)"/>
    </g>
  </symbol>
  <!-- Ninjas -->
  <symbol id="party-tag-1-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#party-bunting"/>
    <g transform="translate(60 47)">
      <path d="M-18 24l-14-25" fill="none" stroke="var(--near)" stroke-width="5"/>
      <path d="M-31 13l11-6" fill="none" stroke="var(--gold)" stroke-width="3"/>
      <use href="#party-ninja"/>
    </g>
  </symbol>
  <symbol id="party-tag-1-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#party-balloons"/>
    <g transform="translate(59 48) rotate(-9)">
      <use href="#party-ninja"/>
      <g transform="translate(-29 14) rotate(20)">
        <path d="M0 -12 2.8 -2.8 12 0 2.8 2.8 0 12 -2.8 2.8 -12 0 -2.8 -2.8z" fill="var(--near)"/>
        <circle cx="0" cy="0" r="2" fill="var(--light)"/>
      </g>
      <circle cx="-25" cy="27" r="4.5" fill="var(--skin)"/>
    </g>
  </symbol>
  <!-- Chefs -->
  <symbol id="party-tag-2-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#party-bunting"/>
    <g transform="translate(60 53)">
      <use href="#party-chef"/>
      <use href="#party-smile"/>
      <use href="#party-toque"/>
      <path d="M27 34l4-24" fill="none" stroke="var(--hair)" stroke-width="3"/>
      <ellipse cx="31.5" cy="5" rx="5" ry="7.5" fill="var(--hair)"/>
      <circle cx="28" cy="26" r="4.5" fill="var(--skin)"/>
    </g>
  </symbol>
  <symbol id="party-tag-2-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#party-balloons"/>
    <g transform="translate(59 54) rotate(-9)">
      <use href="#party-chef"/>
      <use href="#party-laugh"/>
      <use href="#party-toque"/>
      <path d="M23 14h16l-3 11H26z" fill="var(--gold)"/>
      <path d="M22 14q0-9 9-10 9 1 9 10z" fill="var(--pop)"/>
      <circle cx="31" cy="3" r="2.5" fill="var(--light)"/>
      <circle cx="30" cy="28" r="4.5" fill="var(--skin)"/>
    </g>
  </symbol>
  <!-- Mummies -->
  <symbol id="party-tag-3-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#party-bunting"/>
    <g transform="translate(60 48)">
      <path d="M18-10q12 2 9 13t7 13" fill="none" stroke="#b7a47a" stroke-width="5"/>
      <use href="#party-mummy"/>
    </g>
  </symbol>
  <symbol id="party-tag-3-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#party-balloons"/>
    <g transform="translate(59 49) rotate(-9)">
      <use href="#party-mummy"/>
      <path d="M24 36l8-22q-1-8 2-12" fill="none" stroke="#7d6a48" stroke-width="10"/>
      <path d="M24 36l8-22q-1-8 2-12" fill="none" stroke="#f3e8cb" stroke-width="7.4"/>
      <path d="M27 17l8 2M25 25l7 2M29 9h7" fill="none" stroke="#7d6a48" stroke-width="1.2"/>
      <g transform="translate(-9 -21) rotate(-25)">
        <path d="M-8 0l8-17L8 0z" fill="var(--pop)"/>
        <circle cx="0" cy="-17" r="2.6" fill="var(--gold)"/>
      </g>
    </g>
  </symbol>
  <!-- Lions -->
  <symbol id="party-tag-4-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#party-bunting"/>
    <g transform="translate(60 46)">
      <use href="#party-lion"/>
      <use href="#party-smile"/>
      <use href="#party-fringe"/>
      <use href="#party-whiskers"/>
      <path d="M0 31l-9-5v10l18-10v10z" fill="var(--pop)"/>
    </g>
  </symbol>
  <symbol id="party-tag-4-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#party-balloons"/>
    <g transform="translate(59 47) rotate(-9)">
      <use href="#party-lion"/>
      <use href="#party-laugh"/>
      <use href="#party-fringe"/>
      <use href="#party-whiskers"/>
      <circle cx="27" cy="26" r="8" fill="#f6bd4a"/>
      <circle cx="27" cy="28" r="3" fill="#b4551d"/>
      <path d="M22.5 24h0M27 22h0M31.5 24h0" fill="none" stroke="#b4551d" stroke-width="2.8"/>
    </g>
  </symbol>
  <!-- Bees -->
  <symbol id="party-tag-5-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#party-bunting"/>
    <g transform="translate(60 50)">
      <use href="#party-bee"/>
      <use href="#party-smile" transform="translate(0 3) scale(.92)"/>
    </g>
  </symbol>
  <symbol id="party-tag-5-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#party-balloons"/>
    <g transform="translate(59 51) rotate(-9)">
      <use href="#party-bee"/>
      <use href="#party-laugh" transform="translate(0 3) scale(.92)"/>
      <path d="M24 40l3-14" fill="none" stroke="#2f7d3a" stroke-width="2"/>
      <path d="M27 20h0M32 24h0M30 29h0M24 29h0M22 24h0" fill="none" stroke="var(--pop)" stroke-width="6.5"/>
      <circle cx="27" cy="25" r="2.6" fill="var(--light)"/>
    </g>
  </symbol>
  <!-- Frogs -->
  <symbol id="party-tag-6-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#party-bunting"/>
    <g transform="translate(60 49)">
      <use href="#party-frog"/>
      <use href="#party-smile" transform="translate(0 2)"/>
      <use href="#party-fringe" transform="translate(0 2)"/>
    </g>
  </symbol>
  <symbol id="party-tag-6-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#party-balloons"/>
    <g transform="translate(59 50) rotate(-9)">
      <use href="#party-frog"/>
      <use href="#party-laugh" transform="translate(0 2)"/>
      <use href="#party-fringe" transform="translate(0 2)"/>
      <path d="M-6-22l-2-14 5 5 3-8 3 8 5-5-2 14z" fill="var(--gold)"/>
      <path d="M26 36l5-14-5-7M31 22l2-9M31 22l8-5" fill="none" stroke="#2f8a3e" stroke-width="4.5"/>
    </g>
  </symbol>
  <!-- Bunnies -->
  <symbol id="party-tag-7-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#party-bunting"/>
    <g transform="translate(60 54)">
      <use href="#party-ear" transform="translate(8 -13) rotate(10)"/>
      <use href="#party-bunny"/>
      <use href="#party-smile"/>
      <use href="#party-fringe"/>
      <use href="#party-whiskers"/>
    </g>
  </symbol>
  <symbol id="party-tag-7-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#party-balloons"/>
    <g transform="translate(59 55) rotate(-9)">
      <use href="#party-ear" transform="translate(9 -14) rotate(55)"/>
      <use href="#party-bunny"/>
      <use href="#party-laugh"/>
      <use href="#party-fringe"/>
      <use href="#party-whiskers"/>
      <path d="M31 12l-3-9M31 12l5-8" fill="none" stroke="#2f8a3e" stroke-width="3"/>
      <path d="M25 12q6-4 12 1L27 36z" fill="#f07f1c"/>
      <circle cx="25" cy="27" r="4.5" fill="var(--skin)"/>
    </g>
  </symbol>
  <!-- An invitation -->
  <symbol id="party-state-0" viewBox="0 0 24 24" stroke-linecap="round" stroke-linejoin="round">
    <path d="M12 1a11 11 0 1 0 0 22 11 11 0 0 0 0-22z" fill="var(--mark-0, #0b6a6e)" stroke="#fff" stroke-width="1.6"/>
    <rect x="5.5" y="7.5" width="13" height="9.5" rx="1.2" fill="#fff"/>
    <path d="M6 8l6 5 6-5" fill="none" stroke="#0b6a6e" stroke-width="1.5"/>
  </symbol>
  <!-- No entry -->
  <symbol id="party-state-1" viewBox="0 0 24 24" stroke-linecap="round" stroke-linejoin="round">
    <path d="M12 .8L23.2 12 12 23.2.8 12z" fill="var(--mark-1, #a8174f)" stroke="#fff" stroke-width="1.6"/>
    <path d="M7 12h10" fill="none" stroke="#fff" stroke-width="3.6"/>
  </symbol>
</svg>
`;export{e as default};