var e=`<svg xmlns="http://www.w3.org/2000/svg">
  <!-- The gallery's paintings. Colours come from the schemes in theme.css. Tiles crop a picture, so its subject keeps to the middle. -->
  <defs>
    <g id="gallery-sky">
      <path d="M0 0h120v90H0z" fill="var(--sky)"/>
      <path d="M0 34q30-8 60-2t60-4v62H0z" fill="var(--haze)" opacity="0.55"/>
      <path d="M0 48q34-7 62-2t58-3v47H0z" fill="var(--haze)"/>
    </g>
    <g id="gallery-cloud">
      <path d="M0 0a5 5 0 0 1 6-5 7 7 0 0 1 13-1 5 5 0 0 1 7 6z" fill="var(--light)" opacity="0.85"/>
    </g>
    <g id="gallery-room">
      <path d="M0 0h120v90H0z" fill="var(--sky)"/>
      <path d="M0 0h46L20 66H0z" fill="var(--haze)" opacity="0.7"/>
      <path d="M0 64h120v26H0z" fill="var(--far)"/>
      <path d="M0 64h120v2.5H0z" fill="var(--near)" opacity="0.5"/>
    </g>
    <g id="gallery-sea">
      <path d="M0 62h120v28H0z" fill="var(--far)"/>
      <path d="M0 71q10-6 20 0t20 0 20 0 20 0 20 0 20 0v19H0z" fill="var(--near)"/>
      <path d="M14 79q5-3 10 0M52 81q5-3 10 0M92 78q5-3 10 0" fill="none" stroke="var(--light)" stroke-width="1.2" stroke-linecap="round" opacity="0.7"/>
    </g>
    <g id="gallery-tulip">
      <path d="M-9-17l5 5 4-8 4 8 5-5q4 17-9 18-13-1-9-18z" fill="var(--pop)"/>
      <path d="M0-20q9 13 0 21-9-8 0-21z" fill="var(--light)" opacity="0.3"/>
    </g>
    <g id="gallery-pear">
      <path d="M0-40c7 0 8 8 10 14 2 5 9 8 9 16C19-2 10 1 0 1s-19-3-19-11c0-8 7-11 9-16 2-6 3-14 10-14z" fill="var(--gold)"/>
      <path d="M6-37c4 7 2 11 8 16 10 10 4 22-14 22 15-5 12-16 8-24z" fill="var(--pop)" opacity="0.45"/>
      <path d="M-12-10q0-5 4-8" fill="none" stroke="var(--light)" stroke-width="2.2" stroke-linecap="round" opacity="0.8"/>
      <path d="M0-39q0-5 3-8" fill="none" stroke="var(--deep)" stroke-width="2" stroke-linecap="round"/>
      <path d="M2-43q7-8 15-3-7 7-15 3z" fill="var(--near)"/>
    </g>
    <g id="gallery-stars">
      <circle cx="14" cy="22" r="1.2" fill="var(--light)"/>
      <circle cx="28" cy="36" r="0.9" fill="var(--light)"/>
      <circle cx="33" cy="15" r="1.3" fill="var(--light)"/>
      <circle cx="90" cy="18" r="1.3" fill="var(--light)"/>
      <circle cx="104" cy="32" r="1" fill="var(--light)"/>
      <circle cx="94" cy="45" r="1.2" fill="var(--light)"/>
      <circle cx="12" cy="46" r="1" fill="var(--light)"/>
      <circle cx="110" cy="14" r="0.9" fill="var(--light)"/>
      <circle cx="76" cy="9" r="0.9" fill="var(--light)"/>
    </g>
    <g id="gallery-pine">
      <path d="M-2-8h4v9h-4z" fill="var(--deep)"/>
      <path d="M0-56l10 17H5l11 16H9l12 17h-42l12-17h-7l11-16h-5z" fill="var(--near)"/>
      <path d="M0-56l10 17H5l11 16H9l12 17H0z" fill="var(--deep)" opacity="0.35"/>
    </g>
    <g id="gallery-cat-face">
      <path d="M-15-4l-1-17 11 7h10l11-7-1 17q2 16-15 16T-15-4z" fill="currentColor"/>
      <path d="M-13-16l5 4-4 3zM13-16l-5 4 4 3zM-2 3h4L0 6z" fill="var(--haze)"/>
    </g>
  </defs>
  <!-- Ships -->
  <symbol id="gallery-tag-0-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#gallery-sky"/>
    <circle cx="92" cy="30" r="9" fill="var(--light)"/>
    <use href="#gallery-cloud" transform="translate(12 28)"/>
    <path d="M59 14v48" fill="none" stroke="var(--deep)" stroke-width="1.8" stroke-linecap="round"/>
    <path d="M57 17Q42 34 36 56h21z" fill="var(--light)"/>
    <path d="M61 20q18 14 21 36H61z" fill="var(--pop)"/>
    <path d="M59 12l10 3-10 3z" fill="var(--deep)"/>
    <path d="M0 62h120v28H0z" fill="var(--far)"/>
    <path d="M33 59h54l-9 13H42z" fill="var(--deep)"/>
    <path d="M0 71q10-6 20 0t20 0 20 0 20 0 20 0 20 0v19H0z" fill="var(--near)"/>
    <path d="M14 79q5-3 10 0M52 81q5-3 10 0M92 78q5-3 10 0" fill="none" stroke="var(--light)" stroke-width="1.2" stroke-linecap="round" opacity="0.7"/>
  </symbol>
  <symbol id="gallery-tag-0-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#gallery-sky"/>
    <circle cx="24" cy="50" r="13" fill="var(--gold)"/>
    <use href="#gallery-cloud" transform="translate(90 26)"/>
    <use href="#gallery-sea"/>
    <path d="M50 14v46M72 19v41M86 57l13-6" fill="none" stroke="var(--deep)" stroke-width="1.6" stroke-linecap="round"/>
    <path d="M41 19h17q3 6 0 12H41q3-6 0-12zM38 34h22q4 9 0 19H38q4-10 0-19zM65 24h14q3 5 0 10H65q3-5 0-10zM63 37h18q3 8 0 16H63q3-8 0-16z" fill="var(--light)"/>
    <path d="M50 11l10 2.5-10 3z" fill="var(--pop)"/>
    <path d="M29 53h10v4h50q-3 13-14 15H41q-10-5-12-19z" fill="var(--deep)"/>
    <path d="M37 62h45" fill="none" stroke="var(--pop)" stroke-width="2.2" stroke-linecap="round"/>
  </symbol>
  <!-- Cats -->
  <symbol id="gallery-tag-1-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#gallery-room"/>
    <path d="M72 72q22 2 18-16-2-6 3-9" fill="none" stroke="var(--deep)" stroke-width="5" stroke-linecap="round"/>
    <path d="M42 76q-4-22 9-34h16q13 12 10 34z" fill="var(--deep)"/>
    <path d="M53 47h12q1 14-6 21-7-7-6-21z" fill="var(--light)"/>
    <use href="#gallery-cat-face" transform="translate(59 34)" color="var(--deep)"/>
    <circle cx="52.5" cy="32" r="3" fill="var(--gold)"/>
    <circle cx="65.5" cy="32" r="3" fill="var(--gold)"/>
    <path d="M52.5 30.5v3M65.5 30.5v3" fill="none" stroke="var(--deep)" stroke-width="1.4" stroke-linecap="round"/>
    <path d="M50 46q9 4 18 0" fill="none" stroke="var(--pop)" stroke-width="2.6" stroke-linecap="round"/>
    <path d="M47 39l-9-1M47 41l-8 3M71 39l9-1M71 41l8 3" fill="none" stroke="var(--deep)" stroke-width="0.8" stroke-linecap="round"/>
  </symbol>
  <symbol id="gallery-tag-1-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#gallery-room"/>
    <path d="M74 14h26v28H74z" fill="var(--light)" opacity="0.8"/>
    <path d="M87 14v28M74 28h26" fill="none" stroke="var(--far)" stroke-width="1.5" stroke-linecap="round"/>
    <rect x="22" y="63" width="76" height="13" rx="6.5" fill="var(--near)"/>
    <path d="M38 67q0-29 28-28 26 1 25 28z" fill="var(--pop)"/>
    <path d="M66 41l-2 8M75 43l-3 8M83 48l-5 6" fill="none" stroke="var(--deep)" stroke-width="2" stroke-linecap="round" opacity="0.35"/>
    <use href="#gallery-cat-face" transform="translate(46 49) scale(1.1)" color="var(--pop)"/>
    <path d="M36 47q3 3 6 0M50 47q3 3 6 0" fill="none" stroke="var(--deep)" stroke-width="1.5" stroke-linecap="round"/>
    <path d="M88 64q-8 7-28 3" fill="none" stroke="var(--light)" stroke-width="5" stroke-linecap="round"/>
  </symbol>
  <!-- Tulips -->
  <symbol id="gallery-tag-2-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#gallery-room"/>
    <path d="M60 58V32M58 58q-4-12-14-19M62 58q4-12 14-19" fill="none" stroke="var(--near)" stroke-width="2" stroke-linecap="round"/>
    <path d="M58 58q-14 0-22-11 15-1 22 11zM62 58q14 0 22-11-15-1-22 11z" fill="var(--near)"/>
    <use href="#gallery-tulip" transform="translate(60 32)"/>
    <use href="#gallery-tulip" transform="translate(44 40) rotate(-28) scale(.85)"/>
    <use href="#gallery-tulip" transform="translate(76 40) rotate(28) scale(.85)"/>
    <path d="M52 53h16l-2 5q9 10 1 20H53q-8-10 1-20z" fill="var(--light)"/>
    <path d="M51 66h18M52 70h16" fill="none" stroke="var(--deep)" stroke-width="1.4" stroke-linecap="round"/>
  </symbol>
  <symbol id="gallery-tag-2-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#gallery-sky"/>
    <circle cx="98" cy="26" r="8" fill="var(--light)"/>
    <path d="M0 58h120v32H0z" fill="var(--far)"/>
    <path d="M40 58h8L10 90H0V78zM72 58h8l40 20v12h-10z" fill="var(--gold)" opacity="0.8"/>
    <path d="M60 90V44M32 90V58M88 90V60" fill="none" stroke="var(--near)" stroke-width="2.6" stroke-linecap="round"/>
    <path d="M60 84q-18-8-18-30 14 8 18 30zM60 84q18-8 18-28-14 6-18 28z" fill="var(--near)"/>
    <use href="#gallery-tulip" transform="translate(60 46) scale(1.6)"/>
    <use href="#gallery-tulip" transform="translate(32 59) scale(.85)"/>
    <use href="#gallery-tulip" transform="translate(88 61) scale(.85)"/>
  </symbol>
  <!-- Birds -->
  <symbol id="gallery-tag-3-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#gallery-sky"/>
    <circle cx="60" cy="42" r="29" fill="var(--light)" opacity="0.6"/>
    <path d="M0 74q50-10 120-8" fill="none" stroke="var(--deep)" stroke-width="3" stroke-linecap="round"/>
    <path d="M92 66q4-13 17-13-3 12-17 13zM20 71q-9-6-8-16 10 5 8 16zM84 67q10 3 12 13-11-2-12-13z" fill="var(--near)"/>
    <path d="M57 58v9M64 58v8" fill="none" stroke="var(--deep)" stroke-width="1.5" stroke-linecap="round"/>
    <path d="M24 56l22-12q8-6 12-15 6-10 16-5 6 4 5 13 2 22-21 23-8 0-14-5l-16 6z" fill="var(--deep)"/>
    <path d="M79 35q3 22-20 25 9-8 9-18 2-8 11-7z" fill="var(--pop)"/>
    <path d="M40 51q10-15 23-11-2 15-23 11z" fill="var(--far)"/>
    <path d="M78 28l10 4-9 3z" fill="var(--gold)"/>
    <circle cx="72" cy="30" r="1.8" fill="var(--light)"/>
  </symbol>
  <symbol id="gallery-tag-3-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#gallery-sky"/>
    <circle cx="26" cy="28" r="9" fill="var(--gold)"/>
    <path d="M0 58h120v32H0z" fill="var(--near)"/>
    <path d="M12 66v-22M17 68v-18M106 66V42M101 68V50" fill="none" stroke="var(--deep)" stroke-width="1.6" stroke-linecap="round"/>
    <path d="M30 44q10 6 18 2 12-5 22 7 6-4 0-13-7-12 0-19 8-6 13 2l-1 5q-5-4-6 0 0 3 5 10 12 20-6 30H48q-16-4-18-24z" fill="var(--light)"/>
    <path d="M83 23l9 7-11-1z" fill="var(--pop)"/>
    <circle cx="78.5" cy="23" r="1.3" fill="var(--deep)"/>
    <path d="M42 53q8 11 22 6M48 51q6 5 12 4" fill="none" stroke="var(--far)" stroke-width="1.4" stroke-linecap="round"/>
    <path d="M38 73h44M50 78h22" fill="none" stroke="var(--light)" stroke-width="1.3" stroke-linecap="round" opacity="0.6"/>
  </symbol>
  <!-- Pears -->
  <symbol id="gallery-tag-4-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#gallery-room"/>
    <ellipse cx="62" cy="72" rx="33" ry="6" fill="var(--light)"/>
    <use href="#gallery-pear" transform="translate(60 71) scale(1.15)"/>
    <circle cx="90" cy="70" r="4.5" fill="var(--pop)"/>
    <circle cx="97" cy="73" r="4" fill="var(--pop)"/>
    <path d="M90 66q2-7 7-9l0 12" fill="none" stroke="var(--deep)" stroke-width="1" stroke-linecap="round"/>
  </symbol>
  <symbol id="gallery-tag-4-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <path d="M0 0h120v90H0z" fill="var(--deep)"/>
    <circle cx="60" cy="48" r="36" fill="var(--near)" opacity="0.55"/>
    <path d="M0 32q30-16 62-12t58-10" fill="none" stroke="var(--far)" stroke-width="3"/>
    <path d="M28 22q-4 16-18 18 1-15 18-18zM36 20q-12-2-16-14 14 1 16 14zM88 20q14 4 16 20-16-4-16-20zM98 18q0-12 10-16 2 12-10 16z" fill="var(--far)"/>
    <use href="#gallery-pear" transform="translate(56 72) rotate(6) scale(1.1)"/>
  </symbol>
  <!-- Towers -->
  <symbol id="gallery-tag-5-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#gallery-sky"/>
    <path d="M60 25L0 12v22zM60 25l60-13v22z" fill="var(--light)" opacity="0.6"/>
    <use href="#gallery-sea"/>
    <path d="M53 31h14l5 39H48z" fill="var(--light)"/>
    <path d="M52 39h16l1 8H51zM50 55h20l1 8H49z" fill="var(--pop)"/>
    <path d="M54 21h12v9H54z" fill="var(--gold)"/>
    <path d="M51 21l9-9 9 9zM50 29h20v3H50zM26 90l10-17 12-5h25l12 7 9 15z" fill="var(--deep)"/>
  </symbol>
  <symbol id="gallery-tag-5-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#gallery-sky"/>
    <circle cx="94" cy="32" r="9" fill="var(--gold)"/>
    <use href="#gallery-cloud" transform="translate(10 32)"/>
    <path d="M0 66q30-16 60-4t60-6v34H0z" fill="var(--far)"/>
    <path d="M48 33h24v42H48zM34 54h4v3h4v-3h4v3h28v-3h4v3h4v-3h4v22H34z" fill="var(--light)"/>
    <path d="M64 33h8v42h-8z" fill="var(--deep)" opacity="0.15"/>
    <path d="M44 34l16-22 16 22z" fill="var(--pop)"/>
    <path d="M57 48v-6a3 3 0 0 1 6 0v6zM55 75V65a5 5 0 0 1 10 0v10z" fill="var(--deep)"/>
    <path d="M0 82q60-20 120 0v8H0z" fill="var(--near)"/>
  </symbol>
  <!-- Moons -->
  <symbol id="gallery-tag-6-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <path d="M0 0h120v90H0z" fill="var(--deep)"/>
    <circle cx="60" cy="39" r="32" fill="var(--near)" opacity="0.45"/>
    <use href="#gallery-stars"/>
    <path d="M64 17a22 22 0 1 0 17 32A19 19 0 0 1 64 17z" fill="var(--gold)"/>
    <path d="M0 72q26-16 56-2t64-6v26H0z" fill="var(--near)"/>
    <path d="M0 84q50-16 120-4v10H0z" fill="var(--far)" opacity="0.6"/>
  </symbol>
  <symbol id="gallery-tag-6-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <path d="M0 0h120v90H0z" fill="var(--deep)"/>
    <use href="#gallery-stars"/>
    <circle cx="60" cy="37" r="28" fill="var(--far)" opacity="0.3"/>
    <circle cx="60" cy="37" r="20" fill="var(--light)"/>
    <circle cx="53" cy="31" r="4" fill="var(--haze)"/>
    <circle cx="67" cy="42" r="5" fill="var(--haze)"/>
    <circle cx="55" cy="46" r="2.4" fill="var(--haze)"/>
    <path d="M0 64l16-12 20 12h50l18-14 16 12v28H0z" fill="var(--near)"/>
    <path d="M0 64h120v26H0z" fill="var(--far)" opacity="0.4"/>
    <path d="M46 68h28M51 73h18M55 78h10" fill="none" stroke="var(--light)" stroke-width="2" stroke-linecap="round"/>
  </symbol>
  <!-- Trees -->
  <symbol id="gallery-tag-7-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#gallery-sky"/>
    <use href="#gallery-cloud" transform="translate(90 28)"/>
    <path d="M0 62q30-10 60-2t60-4v34H0z" fill="var(--far)"/>
    <path d="M0 80q60-18 120-2v12H0z" fill="var(--gold)"/>
    <path d="M54 76q4-12 2-28h8q-2 16 3 28z" fill="var(--deep)"/>
    <circle cx="44" cy="41" r="13" fill="var(--near)"/>
    <circle cx="76" cy="41" r="13" fill="var(--near)"/>
    <circle cx="60" cy="33" r="19" fill="var(--near)"/>
    <circle cx="54" cy="27" r="9" fill="var(--far)" opacity="0.45"/>
    <circle cx="42" cy="42" r="2.4" fill="var(--pop)"/>
    <circle cx="56" cy="40" r="2.4" fill="var(--pop)"/>
    <circle cx="66" cy="26" r="2.4" fill="var(--pop)"/>
    <circle cx="77" cy="43" r="2.4" fill="var(--pop)"/>
    <circle cx="51" cy="27" r="2.4" fill="var(--pop)"/>
    <circle cx="68" cy="38" r="2.4" fill="var(--pop)"/>
  </symbol>
  <symbol id="gallery-tag-7-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice">
    <use href="#gallery-sky"/>
    <circle cx="96" cy="26" r="7" fill="var(--gold)"/>
    <path d="M0 62l22-30 24 26 34-14 18-8 22 22v32H0z" fill="var(--far)"/>
    <path d="M22 32l7 8-6-1-4 4-3-3z" fill="var(--light)"/>
    <path d="M0 74q60-12 120 0v16H0z" fill="var(--light)"/>
    <use href="#gallery-pine" transform="translate(30 76) scale(.55)"/>
    <use href="#gallery-pine" transform="translate(90 77) scale(.62)"/>
    <use href="#gallery-pine" transform="translate(60 76) scale(1.12)"/>
  </symbol>
  <!-- The states differ in shape as well as in colour. -->
  <symbol id="gallery-state-0" viewBox="0 0 24 24">
    <circle cx="12" cy="12" r="11" fill="var(--mark-0, #17663f)" stroke="#fff" stroke-width="1.6"/>
    <path d="M7 12.5l3.5 3.5L17 8.5" fill="none" stroke="#fff" stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round"/>
  </symbol>
  <symbol id="gallery-state-1" viewBox="0 0 24 24">
    <path d="M7.5 1h9L23 7.5v9L16.5 23h-9L1 16.5v-9z" fill="var(--mark-1, #a5232b)" stroke="#fff" stroke-width="1.6"/>
    <path d="M8 8l8 8M16 8l-8 8" fill="none" stroke="#fff" stroke-width="2.6" stroke-linecap="round"/>
  </symbol>
</svg>
`;export{e as default};