var e=`<svg xmlns="http://www.w3.org/2000/svg">
  <!-- The survey's planets. Colours come from the schemes in theme.css. None shows seas or forests, which would hint at its state. -->
  <defs>
    <g id="stars-spark">
      <path d="M0-5q.8 4.2 5 5-4.2.8-5 5-.8-4.2-5-5 4.2-.8 5-5z" fill="var(--light)"/>
    </g>
    <g id="stars-field">
      <path d="M9 14h0M24 70h0M33 9h0M88 11h0M110 40h0M98 78h0M7 50h0M74 85h0M114 66h0M46 83h0" fill="none" stroke="var(--light)" stroke-width="1.7" stroke-linecap="round" stroke-linejoin="round" opacity="0.8"/>
    </g>
    <g id="stars-grid">
      <path d="M0 0h120v90H0z" fill="var(--sky)"/>
      <circle cx="60" cy="45" r="43" fill="var(--haze)" opacity="0.55"/>
      <path d="M60 0v90M0 45h120" fill="none" stroke="var(--far)" stroke-width="0.5" stroke-linecap="round" stroke-linejoin="round" opacity="0.5"/>
      <circle cx="60" cy="45" r="43" fill="none" stroke="var(--far)" stroke-width="0.6" opacity="0.6"/>
      <circle cx="60" cy="45" r="60" fill="none" stroke="var(--far)" stroke-width="0.6" opacity="0.4"/>
      <use href="#stars-field"/>
      <use href="#stars-spark" transform="translate(103 20)"/>
      <use href="#stars-spark" transform="translate(15 64) scale(.7)"/>
    </g>
    <g id="stars-nebula">
      <path d="M0 0h120v90H0z" fill="var(--sky)"/>
      <path d="M0 58Q22 30 56 30T120 4v44Q96 70 62 66T0 90z" fill="var(--haze)" opacity="0.75"/>
      <path d="M8 34l6-15 13-3M96 72l10-11 8 14" fill="none" stroke="var(--far)" stroke-width="0.7" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M8 34h0M14 19h0M27 16h0M96 72h0M106 61h0M114 75h0" fill="none" stroke="var(--light)" stroke-width="2.8" stroke-linecap="round" stroke-linejoin="round"/>
      <use href="#stars-field"/>
      <use href="#stars-spark" transform="translate(101 24) scale(.7)"/>
    </g>
    <g id="stars-shade">
      <path d="M17-22.2A28 28 0 1 1-22.2 17 30 30 0 0 0 17-22.2z" fill="var(--sky)" opacity="0.3"/>
    </g>
    <g id="stars-globe">
      <circle cx="0" cy="0" r="28" fill="var(--pop)"/>
      <path d="M-21-8a22 22 0 0 1 11-12" fill="none" stroke="var(--light)" stroke-width="3" stroke-linecap="round" stroke-linejoin="round" opacity="0.6"/>
      <use href="#stars-shade"/>
    </g>
    <g id="stars-ringed">
      <path d="M-38 0a38 11 0 0 1 76 0" fill="none" stroke="var(--gold)" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"/>
      <use href="#stars-globe" transform="scale(.78)"/>
      <path d="M-38 0a38 11 0 0 0 76 0" fill="none" stroke="var(--gold)" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M-38 0a38 11 0 0 0 76 0" fill="none" stroke="var(--light)" stroke-width="1.2" stroke-linecap="round" stroke-linejoin="round"/>
    </g>
    <g id="stars-icy">
      <circle cx="0" cy="0" r="28" fill="#b7e3f5"/>
      <path d="M-24-14.4a28 28 0 0 1 48 0l-5 5-4-7-5 3-5-6-5 3-6-3-4 6-6-3-3 7z" fill="#fff"/>
      <path d="M-21 18l3 14 5-8 4 12 5-9 5 11 4-11 5 8 3-11 4 6 4-12z" fill="#b7e3f5"/>
      <use href="#stars-shade"/>
      <g transform="translate(0 4)">
        <path d="M0 0L0 17M4.7 13.8L0 9.9 -4.7 13.8M0 0L-14.7 8.5M-9.6 11L-8.5 4.9 -14.3 2.8M0 0L-14.7 -8.5M-14.3 -2.8L-8.5 -4.9 -9.6 -11M0 0L-0 -17M-4.7 -13.8L-0 -9.9 4.7 -13.8M0 0L14.7 -8.5M9.6 -11L8.5 -4.9 14.3 -2.8M0 0L14.7 8.5M14.3 2.8L8.5 4.9 9.6 11" fill="none" stroke="var(--haze)" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>
      </g>
    </g>
    <g id="stars-gas">
      <circle cx="0" cy="0" r="28" fill="var(--pop)"/>
      <path d="M-16 -23Q0 -17 16 -23A28 28 0 0 1 22.2 -17Q0 -11-22.2 -17A28 28 0 0 1-16 -23z" fill="var(--light)" opacity="0.85"/>
      <path d="M-25.7 -11Q0 -5 25.7 -11A28 28 0 0 1 27.5 -5Q0 1-27.5 -5A28 28 0 0 1-25.7 -11z" fill="var(--deep)"/>
      <path d="M-27.5 -5Q0 1 27.5 -5A28 28 0 0 1 27.9 2Q0 8-27.9 2A28 28 0 0 1-27.5 -5z" fill="var(--gold)"/>
      <path d="M-26.8 8Q0 14 26.8 8A28 28 0 0 1 24.8 13Q0 19-24.8 13A28 28 0 0 1-26.8 8z" fill="var(--light)" opacity="0.85"/>
      <path d="M-21.4 18Q0 24 21.4 18A28 28 0 0 1 17.3 22Q0 28-17.3 22A28 28 0 0 1-21.4 18z" fill="var(--deep)"/>
      <use href="#stars-shade"/>
    </g>
    <g id="stars-windy">
      <circle cx="0" cy="0" r="28" fill="var(--deep)"/>
      <use href="#stars-shade"/>
      <path d="M0 1a3.5 3.5 0 0 1 6-3 8 8 0 0 1-5 12A12.5 12.5 0 0 1-10-8a17 17 0 0 1 27 0 20 20 0 0 1-17 28h-34" fill="none" stroke="var(--light)" stroke-width="4.2" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M-21 3a21 21 0 0 1 21-24h33" fill="none" stroke="var(--pop)" stroke-width="3.6" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M24-12h13M-38 11h13" fill="none" stroke="var(--gold)" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>
    </g>
    <g id="stars-twin">
      <path d="M-30 18a36 17-30 0 1 60-36 36 17-30 0 1-60 36" fill="none" stroke="var(--light)" stroke-width="1" stroke-linecap="round" stroke-linejoin="round" opacity="0.6"/>
      <use href="#stars-globe" transform="translate(-18 7) scale(.62)"/>
      <g transform="translate(19 -8) scale(.6)">
        <circle cx="0" cy="0" r="28" fill="var(--gold)"/>
        <path d="M-21-8a22 22 0 0 1 11-12" fill="none" stroke="var(--light)" stroke-width="3" stroke-linecap="round" stroke-linejoin="round" opacity="0.7"/>
        <use href="#stars-shade"/>
      </g>
    </g>
    <g id="stars-rocky">
      <path d="M-9-27l16-1 7 6 9 3 6 15-4 8 1 9-13 13-10-1-9 3-15-11-2-9-5-7 6-16z" fill="var(--pop)" stroke="var(--pop)" stroke-width="3" stroke-linejoin="round"/>
      <path d="M23-19l7 15-4 8 1 10-13 14-11-1-9 3-16-12Q24 22 23-19z" fill="var(--sky)" opacity="0.3"/>
      <circle cx="-9" cy="-7.8" r="8.8" fill="var(--light)" opacity="0.5"/>
      <circle cx="-9" cy="-9" r="8" fill="var(--deep)"/>
      <circle cx="11" cy="8.2" r="7.3" fill="var(--light)" opacity="0.5"/>
      <circle cx="11" cy="7" r="6.5" fill="var(--deep)"/>
      <circle cx="-9" cy="15.2" r="5.3" fill="var(--light)" opacity="0.5"/>
      <circle cx="-9" cy="14" r="4.5" fill="var(--deep)"/>
      <circle cx="11" cy="-12.8" r="4.8" fill="var(--light)" opacity="0.5"/>
      <circle cx="11" cy="-14" r="4" fill="var(--deep)"/>
      <circle cx="-20" cy="5.2" r="3.2" fill="var(--light)" opacity="0.5"/>
      <circle cx="-20" cy="4" r="2.4" fill="var(--deep)"/>
    </g>
    <g id="stars-tailed">
      <path d="M-17-19Q14-22 46-15L26-9l32 5-28 7 20 8-26 2 12 6q-28 3-53 0z" fill="var(--gold)" opacity="0.55"/>
      <path d="M-17-15Q8-16 30-10L16-5l24 5-24 5 12 6q-22 5-45 4z" fill="var(--light)" opacity="0.9"/>
      <use href="#stars-globe" transform="translate(-17 0) scale(.68)"/>
    </g>
    <g id="stars-gem">
      <path d="M-16-23h32L31-7 0 30-31-7z" fill="var(--pop)"/>
      <path d="M-16-23L-10-7h-21zM0-23L10-7h-20z" fill="var(--light)" opacity="0.7"/>
      <path d="M16-23L31-7H10zM-10-7h20L0 30z" fill="var(--light)" opacity="0.3"/>
      <path d="M10-7h21L0 30z" fill="var(--deep)" opacity="0.75"/>
      <path d="M-16-23h32L31-7 0 30-31-7zM-31-7h62" fill="none" stroke="var(--light)" stroke-width="1.2" stroke-linecap="round" stroke-linejoin="round"/>
      <use href="#stars-spark" transform="translate(22 -22) scale(1.5)"/>
    </g>
  </defs>
  <!-- Ringed planets -->
  <symbol id="stars-tag-0-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#stars-grid"/>
    <use href="#stars-ringed" transform="translate(60 45) rotate(-18)"/>
  </symbol>
  <symbol id="stars-tag-0-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#stars-nebula"/>
    <use href="#stars-ringed" transform="translate(60 45) rotate(28)"/>
  </symbol>
  <!-- Icy planets -->
  <symbol id="stars-tag-1-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#stars-grid"/>
    <use href="#stars-icy" transform="translate(60 45) translate(0 -2)"/>
  </symbol>
  <symbol id="stars-tag-1-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#stars-nebula"/>
    <use href="#stars-icy" transform="translate(60 45) translate(-2 -2) rotate(-20)"/>
    <circle cx="94" cy="48" r="4.5" fill="var(--gold)"/>
  </symbol>
  <!-- Gas planets -->
  <symbol id="stars-tag-2-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#stars-grid"/>
    <use href="#stars-gas" transform="translate(60 45) scale(1.1)"/>
  </symbol>
  <symbol id="stars-tag-2-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#stars-nebula"/>
    <use href="#stars-gas" transform="translate(60 45) translate(-3 0) rotate(-28)"/>
    <circle cx="94" cy="48" r="4.5" fill="var(--gold)"/>
  </symbol>
  <!-- Windy planets -->
  <symbol id="stars-tag-3-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#stars-grid"/>
    <use href="#stars-windy" transform="translate(60 45)"/>
  </symbol>
  <symbol id="stars-tag-3-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#stars-nebula"/>
    <use href="#stars-windy" transform="translate(60 45) rotate(-35)"/>
  </symbol>
  <!-- Twin planets -->
  <symbol id="stars-tag-4-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#stars-grid"/>
    <use href="#stars-twin" transform="translate(60 45)"/>
  </symbol>
  <symbol id="stars-tag-4-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#stars-nebula"/>
    <use href="#stars-twin" transform="translate(60 45) rotate(48)"/>
  </symbol>
  <!-- Rocky planets -->
  <symbol id="stars-tag-5-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#stars-grid"/>
    <use href="#stars-rocky" transform="translate(60 45)"/>
  </symbol>
  <symbol id="stars-tag-5-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#stars-nebula"/>
    <use href="#stars-rocky" transform="translate(60 45) translate(-3 0) rotate(110) scale(.95)"/>
    <circle cx="94" cy="48" r="4.5" fill="var(--gold)"/>
  </symbol>
  <!-- Tailed planets -->
  <symbol id="stars-tag-6-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#stars-grid"/>
    <use href="#stars-tailed" transform="translate(60 45) rotate(-28)"/>
  </symbol>
  <symbol id="stars-tag-6-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#stars-nebula"/>
    <use href="#stars-tailed" transform="translate(60 45) rotate(16)"/>
  </symbol>
  <!-- Gem planets -->
  <symbol id="stars-tag-7-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#stars-grid"/>
    <use href="#stars-gem" transform="translate(60 45)"/>
  </symbol>
  <symbol id="stars-tag-7-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#stars-nebula"/>
    <use href="#stars-gem" transform="translate(60 45) rotate(22)"/>
  </symbol>
  <!-- A sprout in a circle, and a bar in a diamond: the states differ in shape as well as in colour. -->
  <symbol id="stars-state-0" viewBox="0 0 24 24">
    <circle cx="12" cy="12" r="11" fill="var(--mark-0, #086b62)" stroke="#fff" stroke-width="1.6"/>
    <path d="M12 13Q5 14 5 7q7-1 7 6zM12 12q0-7 7-6.5Q19.5 13 12 12z" fill="#fff"/>
    <path d="M12 11v8" fill="none" stroke="#fff" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"/>
  </symbol>
  <symbol id="stars-state-1" viewBox="0 0 24 24">
    <path d="M12 .8L23.2 12 12 23.2.8 12z" fill="var(--mark-1, #a63f0c)" stroke="#fff" stroke-width="1.6" stroke-linejoin="round"/>
    <path d="M7.5 12h9" fill="none" stroke="#fff" stroke-width="3.2" stroke-linecap="round" stroke-linejoin="round"/>
  </symbol>
</svg>
`;export{e as default};