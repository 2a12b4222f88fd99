var e=`<svg xmlns="http://www.w3.org/2000/svg">
  <!-- The forest's mushrooms, each drawn upwards from its foot. No shape or colour tells a state. Colours come from the schemes in theme.css. Tiles crop a picture, so its subject keeps to the middle. -->
  <defs>
    <g id="forest-ground">
      <path d="M0 70q30-7 60-4t60-1v25H0z" fill="var(--far)"/>
      <path d="M0 79q34-6 62-2t58-2v15H0z" fill="var(--near)"/>
    </g>
    <g id="forest-fern">
      <path d="M0 0q-1-20 8-36" fill="none" stroke="var(--near)" stroke-width="1.4"/>
      <path d="M0-6l-9-5M0-6l10-3M0-13l-8-6M0-13l10-3M2-20l-7-6M2-20l9-2M4-27l-4-6M4-27l7-1" fill="none" stroke="var(--near)" stroke-width="3"/>
    </g>
    <g id="forest-glade">
      <path d="M0 0h120v90H0z" fill="var(--sky)"/>
      <circle cx="60" cy="46" r="37" fill="var(--haze)"/>
      <path d="M5 0h10l2 72H2zM101 0h7l2 70H99zM114 0h6v70h-6z" fill="var(--far)" opacity="0.55"/>
      <use href="#forest-ground"/>
      <use href="#forest-fern" transform="translate(13 78)"/>
      <path d="M101 76l-3-10M104 76V63M107 76l4-9" fill="none" stroke="var(--near)" stroke-width="2"/>
      <ellipse cx="60" cy="77" rx="24" ry="3.5" fill="var(--deep)" opacity="0.35"/>
    </g>
    <g id="forest-dell">
      <path d="M0 0h120v90H0z" fill="var(--sky)"/>
      <path d="M38 0h38l26 72H18z" fill="var(--haze)"/>
      <path d="M0 0h9l3 72H0zM108 0h12v70h-15z" fill="var(--far)" opacity="0.6"/>
      <path d="M9 18q9-10 19-4-8 9-19 4zM108 24q-3-12-15-12 2 12 15 12z" fill="var(--near)"/>
      <use href="#forest-ground"/>
      <ellipse cx="60" cy="77" rx="27" ry="3.5" fill="var(--deep)" opacity="0.35"/>
      <path d="M12 76l-3-10M15 76V63M18 76l4-9" fill="none" stroke="var(--near)" stroke-width="2"/>
      <path d="M96 77h15q3 0 3-7l2-4M114 70l-2-4" fill="none" stroke="var(--stem)" stroke-width="2.6"/>
      <circle cx="103" cy="71" r="6" fill="var(--gold)"/>
      <path d="M103 71a2 2 0 1 1 1 3q-5 0-4-5" fill="none" stroke="var(--deep)" stroke-width="1"/>
    </g>
    <g id="forest-dome">
      <path d="M-8-32q-8 28-3 32h22q5-4-3-32z" fill="var(--stem)" stroke="var(--deep)" stroke-width="1.3"/>
      <path d="M2-30h6q8 26 3 30H5q3-10-3-30z" fill="var(--deep)" opacity="0.12"/>
      <path d="M-30-32q0-28 30-28t30 28q0 6-30 6t-30-6z" fill="var(--cap)" stroke="var(--deep)" stroke-width="1.3"/>
      <path d="M-30-33q30 6 60 0 1 7-30 7t-30-7z" fill="var(--deep)" opacity="0.3"/>
      <path d="M-21-42q4-10 15-12" fill="none" stroke="var(--light)" stroke-width="3.2" opacity="0.6"/>
    </g>
    <g id="forest-cone">
      <path d="M-3-26q2 14-2 26H5Q2-12 3-26z" fill="var(--stem)" stroke="var(--deep)" stroke-width="1.3"/>
      <path d="M0-66q5 2 9 17t12 25Q0-17-21-24q8-10 12-25t9-17z" fill="var(--cap)" stroke="var(--deep)" stroke-width="1.3"/>
      <path d="M-3-52q-2 16-8 28M1-50v27M4-52q2 16 8 28" fill="none" stroke="var(--deep)" stroke-width="1.2" opacity="0.4"/>
      <path d="M-3-59l-4 13" fill="none" stroke="var(--light)" stroke-width="2" opacity="0.6"/>
    </g>
    <g id="forest-cup">
      <path d="M-26-50q5 20 20 28 2 12-2 22H8Q4-10 6-22q15-8 20-28z" fill="var(--cap)" stroke="var(--deep)" stroke-width="1.3"/>
      <path d="M-17-41q6 13 14 18M-5-39l4 15M7-39L2-24M17-41Q12-30 5-24" fill="none" stroke="var(--light)" stroke-width="1.3" opacity="0.6"/>
      <ellipse cy="-50" rx="27" ry="9" fill="var(--gold)" stroke="var(--deep)" stroke-width="1.3"/>
      <ellipse cx="0" cy="-49" rx="20" ry="5" fill="var(--deep)" opacity="0.55"/>
    </g>
    <g id="forest-ball">
      <path d="M-10-8l-2 8h24l-2-8z" fill="var(--stem)" stroke="var(--deep)" stroke-width="1.3"/>
      <path d="M0-54a25 25 0 1 0 0 50 25 25 0 0 0 0-50z" fill="var(--stem)" stroke="var(--deep)" stroke-width="1.3"/>
      <path d="M14-49A25 25 0 1 1-21-16 28 28 0 0 0 14-49z" fill="var(--cap)" opacity="0.55"/>
      <path d="M-12 -42h0M0 -46h0M-3 -35h0M10 -38h0M-17 -30h0M-8 -24h0M5 -26h0M16 -27h0M0 -14h0M11 -16h0" fill="none" stroke="var(--cap)" stroke-width="3.8"/>
    </g>
    <g id="forest-coral">
      <path d="M0-3v-22l-6-14v-16M0-25l8-14 1-19M-2-6q-15-8-17-24l-8-12M-19-30l2-19M2-6q15-7 18-22l9-9M20-28l0-20M-13-15l-15-8" fill="none" stroke="var(--deep)" stroke-width="8.6"/>
      <path d="M0-3v-22l-6-14v-16M0-25l8-14 1-19M-2-6q-15-8-17-24l-8-12M-19-30l2-19M2-6q15-7 18-22l9-9M20-28l0-20M-13-15l-15-8" fill="none" stroke="var(--cap)" stroke-width="6"/>
      <path d="M-6 -55h0M9 -58h0M-27 -42h0M-17 -49h0M29 -37h0M20 -48h0M-28 -23h0" fill="none" stroke="var(--gold)" stroke-width="6"/>
    </g>
    <g id="forest-veil">
      <path d="M-4-46L-6 0H6L4-46z" fill="var(--stem)" stroke="var(--deep)" stroke-width="1.3"/>
      <path d="M-7-48Q-25-36-26-12 0-4 26-12 25-36 7-48z" fill="var(--cap)" opacity="0.85"/>
      <path d="M-7-47Q-25-36-26-12 0-4 26-12 25-36 7-47M-7-46Q8-32 17-10M-14-41Q0-28 5-9M-20-33q9 11 12 24M-24-23l6 13M7-46Q-8-32-17-10M14-41Q0-28-5-9M20-33Q11-22 8-9M24-23l-6 13M4-47q15 14 21 29M-4-47q-15 14-21 29" fill="none" stroke="var(--light)" stroke-width="1.6"/>
      <path d="M-8-48Q-26-36-27-11 0-3 27-11 26-36 8-48" fill="none" stroke="var(--deep)" stroke-width="1.3"/>
      <path d="M-10-46q1-18 10-18t10 18Q0-42-10-46z" fill="var(--deep)" stroke="var(--deep)" stroke-width="1.3"/>
      <path d="M-5-52q1-6 4-8" fill="none" stroke="var(--light)" stroke-width="1.6" opacity="0.6"/>
    </g>
    <g id="forest-shelf">
      <path d="M0-5Q26-13 30 1 22 10 0 6z" fill="var(--cap)" stroke="var(--deep)" stroke-width="1.3"/>
      <path d="M1 3q17 3 25-3" fill="none" stroke="var(--gold)" stroke-width="2.4"/>
      <path d="M1-1q10 1 16-3" fill="none" stroke="var(--deep)" stroke-width="1.1" opacity="0.45"/>
    </g>
    <g id="forest-stump">
      <path d="M-12-56l-1 44q-1 8-8 12h42q-7-4-8-12l-1-44z" fill="#6b4a32" stroke="var(--deep)" stroke-width="1.3"/>
      <path d="M-12-56c0-6 24-6 24 0s-24 6-24 0z" fill="var(--stem)" stroke="var(--deep)" stroke-width="1.3"/>
      <path d="M-5-46v14M3-38v18M-4-22v14" fill="none" stroke="var(--deep)" stroke-width="1.2" opacity="0.6"/>
    </g>
    <g id="forest-disc">
      <path d="M-2-48Q0-20-5 0H5Q2-20 3-48z" fill="var(--stem)" stroke="var(--deep)" stroke-width="1.3"/>
      <path d="M-3-30h7l3 6H-6z" fill="var(--gold)" stroke="var(--deep)" stroke-width="1.3"/>
      <path d="M-33-50q33 17 66 0z" fill="var(--stem)" stroke="var(--deep)" stroke-width="1.3"/>
      <path d="M-22-48l19 4M22-48L3-44M-9-48l7 4M9-48l-7 4" fill="none" stroke="var(--deep)" stroke-width="0.9" opacity="0.6"/>
      <path d="M-34-50q9-7 28-8 6-5 12 0 19 1 28 8-34 4-68 0z" fill="var(--cap)" stroke="var(--deep)" stroke-width="1.3"/>
      <path d="M-21-53l12-2" fill="none" stroke="var(--light)" stroke-width="1.8" opacity="0.6"/>
    </g>
  </defs>
  <!-- Domes -->
  <symbol id="forest-tag-0-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#forest-glade"/>
    <use href="#forest-dome" transform="translate(60 77)"/>
  </symbol>
  <symbol id="forest-tag-0-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#forest-dell"/>
    <use href="#forest-dome" transform="translate(67 77) rotate(7) scale(.92)"/>
    <use href="#forest-dome" transform="translate(35 78) rotate(-13) scale(.52)"/>
  </symbol>
  <!-- Cones -->
  <symbol id="forest-tag-1-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#forest-glade"/>
    <use href="#forest-cone" transform="translate(60 77)"/>
  </symbol>
  <symbol id="forest-tag-1-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#forest-dell"/>
    <use href="#forest-cone" transform="translate(43 77) rotate(-16) scale(.68)"/>
    <use href="#forest-cone" transform="translate(77 77) rotate(17) scale(.58)"/>
    <use href="#forest-cone" transform="translate(60 78) scale(.98)"/>
  </symbol>
  <!-- Cups -->
  <symbol id="forest-tag-2-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#forest-glade"/>
    <use href="#forest-cup" transform="translate(60 77)"/>
  </symbol>
  <symbol id="forest-tag-2-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#forest-dell"/>
    <use href="#forest-cup" transform="translate(67 77) rotate(7) scale(.92)"/>
    <use href="#forest-cup" transform="translate(35 78) rotate(-13) scale(.52)"/>
  </symbol>
  <!-- Balls -->
  <symbol id="forest-tag-3-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#forest-glade"/>
    <use href="#forest-ball" transform="translate(60 77)"/>
  </symbol>
  <symbol id="forest-tag-3-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#forest-dell"/>
    <use href="#forest-ball" transform="translate(64 76) scale(.92)"/>
    <use href="#forest-ball" transform="translate(37 79) scale(.52)"/>
    <use href="#forest-ball" transform="translate(85 80) scale(.34)"/>
  </symbol>
  <!-- Corals -->
  <symbol id="forest-tag-4-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#forest-glade"/>
    <use href="#forest-coral" transform="translate(60 77)"/>
  </symbol>
  <symbol id="forest-tag-4-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#forest-dell"/>
    <use href="#forest-coral" transform="translate(67 77) rotate(7) scale(.92)"/>
    <use href="#forest-coral" transform="translate(33 79) rotate(-10) scale(.42)"/>
  </symbol>
  <!-- Veils -->
  <symbol id="forest-tag-5-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#forest-glade"/>
    <use href="#forest-veil" transform="translate(60 77)"/>
  </symbol>
  <symbol id="forest-tag-5-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#forest-dell"/>
    <use href="#forest-veil" transform="translate(67 77) rotate(7) scale(.92)"/>
    <use href="#forest-veil" transform="translate(32 79) rotate(-9) scale(.48)"/>
  </symbol>
  <!-- Ears -->
  <symbol id="forest-tag-6-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#forest-glade"/>
    <g transform="translate(58 77)">
      <use href="#forest-stump"/>
      <use href="#forest-shelf" transform="translate(3 -42)"/>
      <use href="#forest-shelf" transform="translate(-3 -30) scale(-1 1)"/>
      <use href="#forest-shelf" transform="translate(4 -20) scale(.9)"/>
    </g>
  </symbol>
  <symbol id="forest-tag-6-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#forest-dell"/>
    <g transform="translate(47 77) rotate(-5)">
      <use href="#forest-stump"/>
      <use href="#forest-shelf" transform="translate(0 -45) scale(1.05)"/>
      <use href="#forest-shelf" transform="translate(-2 -31) scale(1.4 1.2)"/>
      <use href="#forest-shelf" transform="translate(2 -15) scale(1.1)"/>
      <use href="#forest-shelf" transform="translate(-8 -36) scale(-.55 .7)"/>
    </g>
  </symbol>
  <!-- Discs -->
  <symbol id="forest-tag-7-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#forest-glade"/>
    <use href="#forest-disc" transform="translate(60 77)"/>
  </symbol>
  <symbol id="forest-tag-7-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#forest-dell"/>
    <use href="#forest-disc" transform="translate(63 77) rotate(8) scale(.98)"/>
    <use href="#forest-disc" transform="translate(39 78) rotate(-10) scale(.55)"/>
  </symbol>
  <!-- A fork and a spoon -->
  <symbol id="forest-state-0" viewBox="0 0 24 24" stroke-linecap="round" stroke-linejoin="round">
    <path d="M12 1a11 11 0 1 0 0 22 11 11 0 0 0 0-22z" fill="var(--mark-0, #37641a)" stroke="#fff" stroke-width="1.6"/>
    <path d="M6.6 6.5v3q0 2.2 2.2 2.2T11 9.5v-3M8.8 6.5V18M15.5 11v7" fill="none" stroke="#fff" stroke-width="1.5"/>
    <ellipse cx="15.5" cy="9" rx="2.3" ry="3.1" fill="#fff"/>
  </symbol>
  <!-- A skull -->
  <symbol id="forest-state-1" viewBox="0 0 24 24" stroke-linecap="round" stroke-linejoin="round">
    <path d="M3 1h18q2 0 2 2v11q0 6-11 9.2Q1 20 1 14V3q0-2 2-2z" fill="var(--mark-1, #6a2391)" stroke="#fff" stroke-width="1.6"/>
    <path d="M12 4.2c-8 0-8 9-3.5 10.3V18h7v-3.5C20 13.2 20 4.2 12 4.2z" fill="#fff"/>
    <path d="M9.4 10.6h0M14.6 10.6h0" fill="none" stroke="#6a2391" stroke-width="3.4"/>
    <path d="M10.8 16v2M13.2 16v2" fill="none" stroke="#6a2391" stroke-width="0.9"/>
  </symbol>
</svg>
`;export{e as default};