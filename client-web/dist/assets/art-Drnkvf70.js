var e=`<svg xmlns="http://www.w3.org/2000/svg">
  <!-- The apothecary's potions. Colours come from the schemes in theme.css. Each ingredient has a bottle of its own shape, and an emblem. -->
  <defs>
    <g id="apothecary-shelf">
      <path d="M0 76h120v14H0z" fill="#7b4f2e"/>
      <path d="M0 76h120v3H0z" fill="#b07d48"/>
      <path d="M0 86h120v4H0z" fill="#4d2f1b"/>
    </g>
    <g id="apothecary-niche">
      <path d="M0 0h120v90H0z" fill="var(--far)"/>
      <path d="M0 19h120M0 38h120M0 57h120M10 0v19M110 0v19M8 38v19M112 38v19" fill="none" stroke="var(--deep)" stroke-width="1" stroke-linecap="round" stroke-linejoin="round" opacity="0.18"/>
      <path d="M20 78V44a40 40 0 0 1 80 0v34z" fill="var(--haze)"/>
      <use href="#apothecary-shelf"/>
    </g>
    <g id="apothecary-study">
      <path d="M0 0h120v90H0z" fill="var(--sky)"/>
      <circle cx="60" cy="46" r="39" fill="var(--haze)" opacity="0.8"/>
      <path d="M0 40h8v36H0z" fill="var(--deep)"/>
      <path d="M9 47h8v29H9z" fill="var(--far)"/>
      <path d="M2 46h4M11 52h4M11 70h4" fill="none" stroke="var(--gold)" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M105 58h7v18h-7z" fill="var(--light)"/>
      <path d="M108.5 46q6 8 0 11-6-3 0-11z" fill="var(--gold)"/>
      <use href="#apothecary-shelf"/>
    </g>
    <g id="apothecary-cork">
      <path d="M-5.5-34h11l-1 8h-9z" fill="#c08d55" stroke="var(--deep)" stroke-width="1.6" stroke-linejoin="round"/>
    </g>
    <g id="apothecary-neck">
      <path d="M-5-26H5v13H-5z" fill="var(--light)" stroke="var(--deep)" stroke-width="2" stroke-linejoin="round"/>
      <path d="M-8-28H8v4H-8z" fill="var(--gold)" stroke="var(--deep)" stroke-width="1.6" stroke-linejoin="round"/>
    </g>
    <g id="apothecary-fizz">
      <circle cx="2" cy="-33" r="2.6" fill="var(--pop)" stroke="var(--deep)" stroke-width="1"/>
      <circle cx="-6" cy="-36" r="1.8" fill="var(--pop)" stroke="var(--deep)" stroke-width="1"/>
      <circle cx="11" cy="-36" r="2" fill="var(--light)" stroke="var(--deep)" stroke-width="1"/>
    </g>
    <g id="apothecary-moon">
      <use href="#apothecary-neck"/>
      <path d="M13-17A25.5 25.5 0 1 0 25 13 18 18 0 0 1 13-17z" fill="var(--pop)" stroke="var(--deep)" stroke-width="2.2" stroke-linejoin="round"/>
      <path d="M-20 2q0-8 6-13" fill="none" stroke="var(--light)" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round" opacity="0.6"/>
      <path d="M24-11l2.5 5.5 6 .7-4.5 4 1.3 6-5.3-3-5.3 3 1.3-6-4.5-4 6-.7z" fill="var(--gold)" stroke="var(--deep)" stroke-width="1.2" stroke-linejoin="round"/>
      <path d="M-13 14h0M-3 22h0M9 22h0" fill="none" stroke="var(--light)" stroke-width="3.4" stroke-linecap="round" stroke-linejoin="round"/>
    </g>
    <g id="apothecary-fire-emblem">
      <path d="M1-14Q2-7 8-2q7 15-8 16-15-2-8-15l3 3q-1-9 6-16z" fill="var(--gold)"/>
      <path d="M0 1q9 11 0 12-8-2 0-12z" fill="var(--light)"/>
    </g>
    <g id="apothecary-fire">
      <use href="#apothecary-neck"/>
      <path d="M-6-19H6l21 42q3 8-5 8h-44q-8 0-5-8z" fill="var(--pop)" stroke="var(--deep)" stroke-width="2.2" stroke-linejoin="round"/>
      <path d="M-9-4l-5 10" fill="none" stroke="var(--light)" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round" opacity="0.6"/>
      <use href="#apothecary-fire-emblem" transform="translate(0 12)"/>
    </g>
    <g id="apothecary-honey-emblem">
      <path d="M-6 -1l6 3.5v7l-6 3.5-6-3.5v-7zM6 -1l6 3.5v7l-6 3.5-6-3.5v-7zM0 -11.5l6 3.5v7l-6 3.5-6-3.5v-7z" fill="#ffc93c" stroke="var(--deep)" stroke-width="1.3" stroke-linejoin="round"/>
    </g>
    <g id="apothecary-honey">
      <path d="M-17-17h34q12 6 12 22 0 26-15 26h-28q-15 0-15-26 0-16 12-22z" fill="var(--pop)" stroke="var(--deep)" stroke-width="2.2" stroke-linejoin="round"/>
      <path d="M-19-25h38l5 13-8-2-5 4-6-4-5 4-5-4-6 4-5-4-8 2z" fill="var(--light)" stroke="var(--deep)" stroke-width="1.8" stroke-linejoin="round"/>
      <path d="M-20-20h40" fill="none" stroke="var(--gold)" stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M-23 8q-1-10 4-16" fill="none" stroke="var(--light)" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round" opacity="0.6"/>
      <use href="#apothecary-honey-emblem" transform="translate(0 9)"/>
    </g>
    <g id="apothecary-mint-emblem">
      <path d="M0-17Q19 3 0 13-19 3 0-17z" fill="#a6e8a0" stroke="var(--deep)" stroke-width="1.2" stroke-linejoin="round"/>
      <path d="M0-8v25M0 1l5-5M0 1l-5-5M0 8l6-5M0 8l-6-5" fill="none" stroke="var(--deep)" stroke-width="1.2" stroke-linecap="round" stroke-linejoin="round"/>
    </g>
    <g id="apothecary-mint">
      <use href="#apothecary-neck"/>
      <path d="M-5-20H5q10 2 10 10v38q0 3-3 3h-24q-3 0-3-3v-38q0-8 10-10z" fill="var(--pop)" stroke="var(--deep)" stroke-width="2.2" stroke-linejoin="round"/>
      <use href="#apothecary-mint-emblem" transform="translate(0 7)"/>
    </g>
    <g id="apothecary-rose-emblem">
      <path d="M0 -7h0M6.7 -2.2h0M4.1 5.7h0M-4.1 5.7h0M-6.7 -2.2h0" fill="none" stroke="#ffd3dc" stroke-width="12" stroke-linecap="round" stroke-linejoin="round"/>
      <path d="M0 0a2 2 0 0 1 3-2 4.5 4.5 0 0 1-3 7 6 6 0 0 1-5-9 8 8 0 0 1 9-3" fill="none" stroke="#b3264f" stroke-width="1.7" stroke-linecap="round" stroke-linejoin="round"/>
    </g>
    <g id="apothecary-rose">
      <use href="#apothecary-neck"/>
      <path d="M0-14C14-28 36-16 28 4 23 16 10 24 0 31-10 24-23 16-28 4-36-16-14-28 0-14z" fill="var(--pop)" stroke="var(--deep)" stroke-width="2.2" stroke-linejoin="round"/>
      <path d="M-24-2q-2-9 6-12" fill="none" stroke="var(--light)" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round" opacity="0.6"/>
      <use href="#apothecary-rose-emblem" transform="translate(0 4)"/>
    </g>
    <g id="apothecary-rain-emblem">
      <path d="M-10 2a5 5 0 0 1 0-10 8 8 0 0 1 15-2 6 6 0 0 1 5 12z" fill="var(--light)"/>
      <path d="M-6 6l-2 6M1 6l-2 8M8 6l-2 6" fill="none" stroke="var(--light)" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"/>
    </g>
    <g id="apothecary-rain">
      <use href="#apothecary-neck"/>
      <path d="M-4-22H4C8-10 23-2 23 11q0 20-23 20t-23-20C-23-2-8-10-4-22z" fill="var(--pop)" stroke="var(--deep)" stroke-width="2.2" stroke-linejoin="round"/>
      <use href="#apothecary-rain-emblem" transform="translate(0 11)"/>
    </g>
    <g id="apothecary-snow-emblem">
      <path d="M0 0L0 15M4.2 12.2L0 8.7 -4.2 12.2M0 0L-13 7.5M-8.5 9.7L-7.5 4.4 -12.7 2.5M0 0L-13 -7.5M-12.7 -2.5L-7.5 -4.3 -8.5 -9.7M0 0L-0 -15M-4.2 -12.2L-0 -8.7 4.2 -12.2M0 0L13 -7.5M8.5 -9.7L7.5 -4.4 12.7 -2.5M0 0L13 7.5M12.7 2.5L7.5 4.3 8.5 9.7" fill="none" stroke="var(--light)" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"/>
    </g>
    <g id="apothecary-snow">
      <use href="#apothecary-neck"/>
      <path d="M-19-17h38l5 5v38l-5 5h-38l-5-5v-38z" fill="var(--pop)" stroke="var(--deep)" stroke-width="2.2" stroke-linejoin="round"/>
      <path d="M-19-9v10" fill="none" stroke="var(--light)" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round" opacity="0.6"/>
      <use href="#apothecary-snow-emblem" transform="translate(0 7)"/>
    </g>
    <g id="apothecary-pearl-emblem">
      <circle cx="0" cy="0" r="9.5" fill="#f6eef6" stroke="var(--deep)" stroke-width="1.2"/>
      <path d="M7-5A8.5 8.5 0 0 1-6 6Q6 6 7-5z" fill="#c9b3d6"/>
      <circle cx="-3" cy="-3" r="2.4" fill="#fff"/>
    </g>
    <g id="apothecary-pearl">
      <use href="#apothecary-neck"/>
      <path d="M-12 31l2-6-17-13q-7-7 0-13-1-11 10-11 4-9 17-5 13-4 17 5 11 0 10 11 7 6 0 13L10 25l2 6z" fill="var(--pop)" stroke="var(--deep)" stroke-width="2.2" stroke-linejoin="round"/>
      <path d="M0 25V-14M-3 25l-13-35M3 25l13-35M-6 24L-25 0M6 24L25 0" fill="none" stroke="var(--light)" stroke-width="1.3" stroke-linecap="round" stroke-linejoin="round" opacity="0.5"/>
      <use href="#apothecary-pearl-emblem" transform="translate(0 6)"/>
    </g>
  </defs>
  <!-- Moon potions -->
  <symbol id="apothecary-tag-0-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#apothecary-niche"/>
    <use href="#apothecary-cork" transform="translate(60 46)"/>
    <use href="#apothecary-moon" transform="translate(60 46)"/>
  </symbol>
  <symbol id="apothecary-tag-0-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#apothecary-study"/>
    <g transform="translate(60 45) rotate(11) scale(.96)">
      <use href="#apothecary-moon"/>
      <use href="#apothecary-fizz"/>
    </g>
  </symbol>
  <!-- Fire potions -->
  <symbol id="apothecary-tag-1-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#apothecary-niche"/>
    <use href="#apothecary-cork" transform="translate(60 46)"/>
    <use href="#apothecary-fire" transform="translate(60 46)"/>
  </symbol>
  <symbol id="apothecary-tag-1-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#apothecary-study"/>
    <g transform="translate(60 45) rotate(11) scale(.96)">
      <use href="#apothecary-fire"/>
      <use href="#apothecary-fizz"/>
    </g>
  </symbol>
  <!-- Honey potions -->
  <symbol id="apothecary-tag-2-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#apothecary-niche"/>
    <use href="#apothecary-honey" transform="translate(60 46)"/>
  </symbol>
  <symbol id="apothecary-tag-2-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#apothecary-study"/>
    <g transform="translate(60 45) rotate(11) scale(.96)">
      <use href="#apothecary-honey"/>
      <use href="#apothecary-fizz"/>
    </g>
  </symbol>
  <!-- Mint potions -->
  <symbol id="apothecary-tag-3-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#apothecary-niche"/>
    <use href="#apothecary-cork" transform="translate(60 46)"/>
    <use href="#apothecary-mint" transform="translate(60 46)"/>
  </symbol>
  <symbol id="apothecary-tag-3-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#apothecary-study"/>
    <g transform="translate(60 45) rotate(11) scale(.96)">
      <use href="#apothecary-mint"/>
      <use href="#apothecary-fizz"/>
    </g>
  </symbol>
  <!-- Rose potions -->
  <symbol id="apothecary-tag-4-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#apothecary-niche"/>
    <use href="#apothecary-cork" transform="translate(60 46)"/>
    <use href="#apothecary-rose" transform="translate(60 46)"/>
  </symbol>
  <symbol id="apothecary-tag-4-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#apothecary-study"/>
    <g transform="translate(60 45) rotate(11) scale(.96)">
      <use href="#apothecary-rose"/>
      <use href="#apothecary-fizz"/>
    </g>
  </symbol>
  <!-- Rain potions -->
  <symbol id="apothecary-tag-5-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#apothecary-niche"/>
    <use href="#apothecary-cork" transform="translate(60 46)"/>
    <use href="#apothecary-rain" transform="translate(60 46)"/>
  </symbol>
  <symbol id="apothecary-tag-5-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#apothecary-study"/>
    <g transform="translate(60 45) rotate(11) scale(.96)">
      <use href="#apothecary-rain"/>
      <use href="#apothecary-fizz"/>
    </g>
  </symbol>
  <!-- Snow potions -->
  <symbol id="apothecary-tag-6-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#apothecary-niche"/>
    <use href="#apothecary-cork" transform="translate(60 46)"/>
    <use href="#apothecary-snow" transform="translate(60 46)"/>
  </symbol>
  <symbol id="apothecary-tag-6-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#apothecary-study"/>
    <g transform="translate(60 45) rotate(11) scale(.96)">
      <use href="#apothecary-snow"/>
      <use href="#apothecary-fizz"/>
    </g>
  </symbol>
  <!-- Pearl potions -->
  <symbol id="apothecary-tag-7-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#apothecary-niche"/>
    <use href="#apothecary-cork" transform="translate(60 46)"/>
    <use href="#apothecary-pearl" transform="translate(60 46)"/>
  </symbol>
  <symbol id="apothecary-tag-7-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#apothecary-study"/>
    <g transform="translate(60 45) rotate(11) scale(.96)">
      <use href="#apothecary-pearl"/>
      <use href="#apothecary-fizz"/>
    </g>
  </symbol>
  <!-- A sparkle on a shield, and a skull: the states differ in shape as well as in colour. -->
  <symbol id="apothecary-state-0" viewBox="0 0 24 24">
    <path d="M12 1l10 3v8q0 8-10 11Q2 20 2 12V4z" fill="var(--mark-0, #11636b)" stroke="#fff" stroke-width="1.6" stroke-linejoin="round"/>
    <path d="M12 4.5q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7z" fill="#fff"/>
  </symbol>
  <symbol id="apothecary-state-1" viewBox="0 0 24 24">
    <path d="M12 1q10.5 0 10.5 10 0 5-4.5 7v5H6v-5q-4.5-2-4.5-7Q1.5 1 12 1z" fill="#fff" stroke="#4a1050" stroke-width="1.8" stroke-linejoin="round"/>
    <path d="M7.7 11h0M16.3 11h0" fill="none" stroke="#4a1050" stroke-width="5.6" stroke-linecap="round" stroke-linejoin="round"/>
    <path d="M10 19v3M14 19v3M12 15v.6" fill="none" stroke="#4a1050" stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"/>
  </symbol>
</svg>
`;export{e as default};