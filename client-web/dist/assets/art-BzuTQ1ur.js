var e=`<svg xmlns="http://www.w3.org/2000/svg">
  <!-- The workshop's robots, each drawn upwards from the belt. Colours come from the schemes in theme.css. Tiles crop a picture, so its subject keeps to the middle. -->
  <defs>
    <g id="workshop-belt">
      <path d="M0 76h120v14H0z" fill="var(--deep)"/>
      <path d="M0 76h120v2.5H0z" fill="var(--far)"/>
      <path d="M8 84h0M23 84h0M38 84h0M53 84h0M68 84h0M83 84h0M98 84h0M113 84h0" fill="none" stroke="var(--far)" stroke-width="6"/>
    </g>
    <g id="workshop-line">
      <path d="M0 0h120v90H0z" fill="var(--sky)"/>
      <rect x="22" y="7" width="76" height="80" rx="9" fill="var(--haze)"/>
      <path d="M0 24h8q5 0 5 5v47M120 50h-7q-5 0-5-5V0" fill="none" stroke="var(--far)" stroke-width="4"/>
      <path d="M10 44h6M105 20h6" fill="none" stroke="var(--near)" stroke-width="2.5"/>
      <circle cx="108" cy="33" r="5.5" fill="var(--near)"/>
      <circle cx="108" cy="33" r="3.8" fill="var(--light)"/>
      <path d="M108 33l2-2" fill="none" stroke="var(--deep)" stroke-width="1"/>
      <use href="#workshop-belt"/>
    </g>
    <g id="workshop-cog">
      <circle r="11" fill="none" stroke="var(--far)" stroke-width="7" stroke-dasharray="4.3 4.34" stroke-linecap="butt"/>
      <circle cx="0" cy="0" r="11" fill="var(--far)"/>
      <circle cx="0" cy="0" r="4" fill="var(--sky)"/>
    </g>
    <g id="workshop-bay">
      <path d="M0 0h120v90H0z" fill="var(--sky)"/>
      <circle cx="60" cy="46" r="40" fill="var(--haze)"/>
      <use href="#workshop-cog" transform="translate(9 26)"/>
      <use href="#workshop-cog" transform="translate(111 17) scale(.7)"/>
      <rect x="102" y="61" width="16" height="15" rx="1" fill="var(--far)"/>
      <path d="M105 64l10 9M115 64l-10 9" fill="none" stroke="var(--sky)" stroke-width="1.4"/>
      <use href="#workshop-belt"/>
    </g>
    <g id="workshop-face">
      <rect x="-11" y="-6" width="22" height="12" rx="5" fill="var(--deep)"/>
      <path d="M-5 0h0M5 0h0" fill="none" stroke="var(--glow)" stroke-width="5.4"/>
    </g>
    <g id="workshop-grin">
      <rect x="-11" y="-6" width="22" height="12" rx="5" fill="var(--deep)"/>
      <path d="M-7.5 1.5q2.5-5 5 0M2.5 1.5q2.5-5 5 0" fill="none" stroke="var(--glow)" stroke-width="2"/>
    </g>
    <g id="workshop-wheel">
      <circle cx="0" cy="0" r="8" fill="var(--deep)"/>
      <circle cx="0" cy="0" r="4" fill="var(--steel)"/>
    </g>
    <g id="workshop-treads">
      <rect x="-19" y="-11" width="38" height="11" rx="5.5" fill="var(--deep)"/>
      <path d="M-13 -5.5h0M-4.3 -5.5h0M4.3 -5.5h0M13 -5.5h0" fill="none" stroke="var(--steel)" stroke-width="5.5"/>
    </g>
    <g id="workshop-drone">
      <path d="M-26-14v10h52v-10M-9 10l-6 11h-5M9 10l6 11h5" fill="none" stroke="var(--deep)" stroke-width="3"/>
      <rect x="-30" y="-11" width="8" height="9" rx="2" fill="var(--gold)" stroke="var(--deep)" stroke-width="1.6"/>
      <rect x="22" y="-11" width="8" height="9" rx="2" fill="var(--gold)" stroke="var(--deep)" stroke-width="1.6"/>
      <ellipse cx="-26" cy="-15" rx="14" ry="2.6" fill="var(--near)"/>
      <ellipse cx="26" cy="-15" rx="14" ry="2.6" fill="var(--near)"/>
      <rect x="-17" y="-14" width="34" height="27" rx="13" fill="var(--pop)" stroke="var(--deep)" stroke-width="1.6"/>
    </g>
    <g id="workshop-rover">
      <path d="M-30-27h52l9 8v7h-61z" fill="var(--pop)" stroke="var(--deep)" stroke-width="1.6"/>
      <path d="M-24-21h14" fill="none" stroke="var(--light)" stroke-width="2.4"/>
      <circle cx="24" cy="-19" r="2.4" fill="var(--gold)"/>
      <use href="#workshop-wheel" transform="translate(-22 -8)"/>
      <use href="#workshop-wheel" transform="translate(0 -8)"/>
      <use href="#workshop-wheel" transform="translate(22 -8)"/>
    </g>
    <g id="workshop-dog-head">
      <rect x="-14" y="-11" width="28" height="22" rx="6" fill="var(--pop)" stroke="var(--deep)" stroke-width="1.6"/>
      <rect x="8" y="0" width="15" height="11" rx="4" fill="var(--steel)" stroke="var(--deep)" stroke-width="1.6"/>
      <circle cx="22" cy="1" r="3" fill="var(--deep)"/>
      <path d="M-16-12q-9 8-5 21 9 0 10-21z" fill="var(--near)" stroke="var(--deep)" stroke-width="1.6"/>
    </g>
    <g id="workshop-claw">
      <path d="M-3 3l-8 9 5 11M3 3l8 9-5 11" fill="none" stroke="var(--deep)" stroke-width="6.6"/>
      <path d="M-3 3l-8 9 5 11M3 3l8 9-5 11" fill="none" stroke="var(--gold)" stroke-width="3.6"/>
      <rect x="-6" y="-5" width="12" height="11" rx="4" fill="var(--pop)" stroke="var(--deep)" stroke-width="1.6"/>
    </g>
    <g id="workshop-bit">
      <path d="M0-13L32 0 0 13z" fill="var(--steel)" stroke="var(--deep)" stroke-width="1.6"/>
      <path d="M6-10L2 11M13-7L9 9M20-4L17 5" fill="none" stroke="var(--deep)" stroke-width="1.6"/>
      <rect x="-4" y="-15" width="6" height="30" rx="2" fill="var(--gold)" stroke="var(--deep)" stroke-width="1.6"/>
    </g>
    <g id="workshop-radio">
      <rect x="-27" y="-20" width="54" height="36" rx="7" fill="var(--pop)" stroke="var(--deep)" stroke-width="1.6"/>
      <circle cx="-13" cy="-2" r="10.5" fill="var(--deep)"/>
      <circle cx="-13" cy="-2" r="8.5" fill="var(--steel)"/>
      <path d="M-18-6h10M-20-2h14M-18 2h10" fill="none" stroke="var(--deep)" stroke-width="1.4"/>
      <path d="M6 8h0M18 8h0" fill="none" stroke="var(--gold)" stroke-width="6.5"/>
    </g>
    <g id="workshop-painter">
      <use href="#workshop-wheel" transform="translate(0 -8)"/>
      <rect x="-13" y="-34" width="26" height="22" rx="5" fill="var(--light)" stroke="var(--deep)" stroke-width="1.6"/>
      <path d="M-12-33h24v7q-3 7-6 0-3 12-7 1-5 6-11-1z" fill="var(--near)"/>
      <rect x="-15" y="-54" width="30" height="20" rx="7" fill="var(--pop)" stroke="var(--deep)" stroke-width="1.6"/>
      <path d="M-17-53q2-10 18-9 13 0 14 7z" fill="var(--near)" stroke="var(--deep)" stroke-width="1.6"/>
    </g>
    <g id="workshop-blade">
      <path d="M0 21 0 15.5 10.5 18.2 7.7 13.4 18.2 10.5 13.4 7.8 21 0 15.5 0 18.2 -10.5 13.4 -7.7 10.5 -18.2 7.7 -13.4 0 -21 0 -15.5 -10.5 -18.2 -7.7 -13.4 -18.2 -10.5 -13.4 -7.8 -21 0 -15.5 0 -18.2 10.5 -13.4 7.8 -10.5 18.2 -7.8 13.4z" fill="var(--steel)" stroke="var(--deep)" stroke-width="1.6"/>
      <circle cx="0" cy="0" r="9" fill="var(--light)"/>
      <circle cx="0" cy="0" r="5" fill="var(--deep)"/>
      <circle cx="0" cy="0" r="2.5" fill="var(--gold)"/>
    </g>
  </defs>
  <!-- Drones -->
  <symbol id="workshop-tag-0-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#workshop-line"/>
    <g transform="translate(60 76)">
      <ellipse cx="0" cy="-1" rx="18" ry="2" fill="var(--deep)" opacity="0.25"/>
      <g transform="translate(0 -36)">
        <use href="#workshop-drone"/>
        <use href="#workshop-face"/>
      </g>
    </g>
  </symbol>
  <symbol id="workshop-tag-0-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#workshop-bay"/>
    <g transform="translate(60 76)">
      <g transform="translate(0 -44) rotate(-10)">
        <path d="M0 12v12" fill="none" stroke="var(--deep)" stroke-width="1.6"/>
        <rect x="-8" y="22" width="16" height="14" rx="1" fill="var(--gold)" stroke="var(--deep)" stroke-width="1.6"/>
        <path d="M0 23v5" fill="none" stroke="var(--deep)" stroke-width="2"/>
        <use href="#workshop-drone"/>
        <use href="#workshop-grin"/>
      </g>
    </g>
  </symbol>
  <!-- Rovers -->
  <symbol id="workshop-tag-1-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#workshop-line"/>
    <g transform="translate(60 76)">
      <path d="M10-27v-18" fill="none" stroke="var(--deep)" stroke-width="6"/>
      <path d="M10-27v-18" fill="none" stroke="var(--steel)" stroke-width="3"/>
      <rect x="-5" y="-60" width="30" height="19" rx="6" fill="var(--pop)" stroke="var(--deep)" stroke-width="1.6"/>
      <use href="#workshop-face" transform="translate(10 -50.5)"/>
      <path d="M-18-27v-11" fill="none" stroke="var(--deep)" stroke-width="2.4"/>
      <path d="M-31-43q5 13 20 3l-14-13q-6 3-6 10z" fill="var(--steel)" stroke="var(--deep)" stroke-width="1.6"/>
      <path d="M-19-46l5-6" fill="none" stroke="var(--deep)" stroke-width="1.6"/>
      <circle cx="-13" cy="-53" r="2.4" fill="var(--gold)"/>
      <use href="#workshop-rover"/>
    </g>
  </symbol>
  <symbol id="workshop-tag-1-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#workshop-bay"/>
    <g transform="translate(60 76)">
      <path d="M8-27l8-14" fill="none" stroke="var(--deep)" stroke-width="6"/>
      <path d="M8-27l8-14" fill="none" stroke="var(--steel)" stroke-width="3"/>
      <g transform="translate(16 -47) rotate(12)">
        <rect x="-15" y="-10" width="30" height="20" rx="6" fill="var(--pop)" stroke="var(--deep)" stroke-width="1.6"/>
        <use href="#workshop-grin"/>
      </g>
      <path d="M-17-27v-10" fill="none" stroke="var(--deep)" stroke-width="2.4"/>
      <path d="M-33-35l5-13h24l-5 13z" fill="var(--near)" stroke="var(--deep)" stroke-width="1.6"/>
      <path d="M-21-47l-4 11M-12-47l-4 11" fill="none" stroke="var(--light)" stroke-width="1"/>
      <use href="#workshop-rover"/>
    </g>
  </symbol>
  <!-- Dogs -->
  <symbol id="workshop-tag-2-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#workshop-line"/>
    <g transform="translate(60 76)">
      <path d="M-21-20l-4 9 3 9h4M10-20v18h5M-25-31q-8-4-7-14" fill="none" stroke="var(--deep)" stroke-width="6"/>
      <path d="M-21-20l-4 9 3 9h4M10-20v18h5M-25-31q-8-4-7-14" fill="none" stroke="var(--steel)" stroke-width="3"/>
      <circle cx="-32" cy="-47" r="3.6" fill="var(--gold)"/>
      <rect x="-28" y="-35" width="44" height="19" rx="7" fill="var(--pop)" stroke="var(--deep)" stroke-width="1.6"/>
      <path d="M-18-29v7M-12-29v7" fill="none" stroke="var(--deep)" stroke-width="1.6"/>
      <g transform="translate(11 -45)">
        <use href="#workshop-dog-head"/>
        <use href="#workshop-face" transform="translate(2 -3) scale(.8)"/>
      </g>
      <path d="M3-32h14" fill="none" stroke="var(--gold)" stroke-width="3.4"/>
    </g>
  </symbol>
  <symbol id="workshop-tag-2-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#workshop-bay"/>
    <g transform="translate(60 76)">
      <path d="M-17-6q-12-1-13-14M6-22v20h5M8-27l13 5 5-5" fill="none" stroke="var(--deep)" stroke-width="6"/>
      <path d="M-17-6q-12-1-13-14M6-22v20h5M8-27l13 5 5-5" fill="none" stroke="var(--steel)" stroke-width="3"/>
      <circle cx="-30" cy="-22" r="3.6" fill="var(--gold)"/>
      <path d="M-19-1q-3-22 11-37h17q3 22-9 37z" fill="var(--pop)" stroke="var(--deep)" stroke-width="1.6"/>
      <rect x="-20" y="-16" width="18" height="15" rx="7" fill="var(--steel)" stroke="var(--deep)" stroke-width="1.6"/>
      <g transform="translate(2 -49) rotate(-12)">
        <use href="#workshop-dog-head"/>
        <use href="#workshop-grin" transform="translate(2 -3) scale(.8)"/>
      </g>
      <path d="M-7-36l16-2" fill="none" stroke="var(--gold)" stroke-width="3.4"/>
    </g>
  </symbol>
  <!-- Claws -->
  <symbol id="workshop-tag-3-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#workshop-line"/>
    <g transform="translate(60 76)">
      <path d="M-15-20l-6-29 38-9" fill="none" stroke="var(--deep)" stroke-width="10"/>
      <path d="M-15-20l-6-29 38-9" fill="none" stroke="var(--pop)" stroke-width="7"/>
      <path d="M-21 -49h0" fill="none" stroke="var(--deep)" stroke-width="12"/>
      <path d="M-21 -49h0" fill="none" stroke="var(--steel)" stroke-width="8"/>
      <use href="#workshop-claw" transform="translate(20 -54) scale(1.15)"/>
      <rect x="-31" y="-24" width="34" height="23" rx="6" fill="var(--pop)" stroke="var(--deep)" stroke-width="1.6"/>
      <use href="#workshop-face" transform="translate(-14 -13)"/>
      <rect x="14" y="-13" width="13" height="12" rx="1" fill="var(--near)" stroke="var(--deep)" stroke-width="1.6"/>
    </g>
  </symbol>
  <symbol id="workshop-tag-3-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#workshop-bay"/>
    <g transform="translate(60 76)">
      <path d="M-13-20l-12-23 27-6" fill="none" stroke="var(--deep)" stroke-width="10"/>
      <path d="M-13-20l-12-23 27-6" fill="none" stroke="var(--pop)" stroke-width="7"/>
      <path d="M-25 -43h0" fill="none" stroke="var(--deep)" stroke-width="12"/>
      <path d="M-25 -43h0" fill="none" stroke="var(--steel)" stroke-width="8"/>
      <circle cx="25" cy="-49" r="6" fill="var(--near)"/>
      <use href="#workshop-claw" transform="translate(5 -49) rotate(-90) scale(1.2)"/>
      <rect x="-28" y="-24" width="34" height="23" rx="6" fill="var(--pop)" stroke="var(--deep)" stroke-width="1.6"/>
      <use href="#workshop-grin" transform="translate(-11 -13)"/>
    </g>
  </symbol>
  <!-- Drills -->
  <symbol id="workshop-tag-4-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#workshop-line"/>
    <g transform="translate(60 76)">
      <use href="#workshop-treads" transform="translate(-14 0)"/>
      <rect x="-32" y="-47" width="34" height="37" rx="9" fill="var(--pop)" stroke="var(--deep)" stroke-width="1.6"/>
      <path d="M-29-47q2-12 14-12t14 12z" fill="var(--gold)" stroke="var(--deep)" stroke-width="1.6"/>
      <use href="#workshop-face" transform="translate(-15 -36)"/>
      <path d="M-24-22h16M-24-17h16" fill="none" stroke="var(--deep)" stroke-width="1.5"/>
      <use href="#workshop-bit" transform="translate(5 -29)"/>
    </g>
  </symbol>
  <symbol id="workshop-tag-4-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#workshop-bay"/>
    <g transform="translate(60 76)">
      <path d="M-17-24l-10 6M17-24l10-8" fill="none" stroke="var(--deep)" stroke-width="6"/>
      <path d="M-17-24l-10 6M17-24l10-8" fill="none" stroke="var(--steel)" stroke-width="3"/>
      <use href="#workshop-treads"/>
      <rect x="-18" y="-36" width="36" height="26" rx="7" fill="var(--pop)" stroke="var(--deep)" stroke-width="1.6"/>
      <use href="#workshop-grin" transform="translate(0 -24)"/>
      <use href="#workshop-bit" transform="translate(0 -39) rotate(-90) scale(.92 1.05)"/>
    </g>
  </symbol>
  <!-- Radios -->
  <symbol id="workshop-tag-5-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#workshop-line"/>
    <g transform="translate(60 76)">
      <path d="M-12-14v12h-5M12-14v12h5" fill="none" stroke="var(--deep)" stroke-width="6"/>
      <path d="M-12-14v12h-5M12-14v12h5" fill="none" stroke="var(--steel)" stroke-width="3"/>
      <path d="M-4-48l10-13" fill="none" stroke="var(--deep)" stroke-width="2"/>
      <circle cx="6" cy="-61" r="3.2" fill="var(--gold)"/>
      <path d="M13-66q4 5 0 10M18-68q6 7 0 14" fill="none" stroke="var(--near)" stroke-width="1.8"/>
      <g transform="translate(0 -28)">
        <use href="#workshop-radio"/>
        <use href="#workshop-face" transform="translate(12 -7)"/>
      </g>
    </g>
  </symbol>
  <symbol id="workshop-tag-5-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#workshop-bay"/>
    <g transform="translate(60 76)">
      <path d="M-10-14l-2 12h-5M12-16l9 7 5-4" fill="none" stroke="var(--deep)" stroke-width="6"/>
      <path d="M-10-14l-2 12h-5M12-16l9 7 5-4" fill="none" stroke="var(--steel)" stroke-width="3"/>
      <g transform="translate(0 -30) rotate(-9)">
        <path d="M0-20l-13-12M0-20l13-13" fill="none" stroke="var(--deep)" stroke-width="2"/>
        <path d="M-13 -32h0M13 -33h0" fill="none" stroke="var(--gold)" stroke-width="6"/>
        <use href="#workshop-radio"/>
        <use href="#workshop-grin" transform="translate(12 -7)"/>
      </g>
      <path d="M32-47v-12l5 2" fill="none" stroke="var(--near)" stroke-width="1.8"/>
      <circle cx="29.5" cy="-47" r="3" fill="var(--near)"/>
    </g>
  </symbol>
  <!-- Painters -->
  <symbol id="workshop-tag-6-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#workshop-line"/>
    <g transform="translate(60 76)">
      <path d="M10-69h26v24q-3 6-6 0-4 10-8 0-6 4-12 0z" fill="var(--near)" opacity="0.35"/>
      <path d="M-4-26l24 2" fill="none" stroke="var(--deep)" stroke-width="6"/>
      <path d="M-4-26l24 2" fill="none" stroke="var(--steel)" stroke-width="3"/>
      <path d="M22-18v-25h14v-10" fill="none" stroke="var(--deep)" stroke-width="2.2"/>
      <rect x="9" y="-58" width="26" height="11" rx="4" fill="var(--near)" stroke="var(--deep)" stroke-width="1.6"/>
      <g transform="translate(-15 0)">
        <use href="#workshop-painter"/>
        <use href="#workshop-face" transform="translate(0 -44)"/>
      </g>
    </g>
  </symbol>
  <symbol id="workshop-tag-6-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#workshop-bay"/>
    <g transform="translate(60 76)">
      <path d="M0-26l20-3" fill="none" stroke="var(--deep)" stroke-width="6"/>
      <path d="M0-26l20-3" fill="none" stroke="var(--steel)" stroke-width="3"/>
      <g transform="translate(22 -32) rotate(14)">
        <rect x="-2" y="-8" width="5" height="18" rx="2" fill="var(--gold)" stroke="var(--deep)" stroke-width="1.6"/>
        <rect x="-8" y="-14" width="17" height="7" rx="1" fill="var(--steel)" stroke="var(--deep)" stroke-width="1.6"/>
        <path d="M-8-14v-14H9v14z" fill="var(--near)" stroke="var(--deep)" stroke-width="1.6"/>
      </g>
      <g transform="translate(-13 0) rotate(-5)">
        <use href="#workshop-painter"/>
        <use href="#workshop-grin" transform="translate(0 -44)"/>
      </g>
      <rect x="12" y="-12" width="15" height="11" rx="1" fill="var(--light)" stroke="var(--deep)" stroke-width="1.6"/>
      <path d="M13-11h13v4q-4 5-6 0-4 3-7 0z" fill="var(--near)"/>
    </g>
  </symbol>
  <!-- Saws -->
  <symbol id="workshop-tag-7-0" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#workshop-line"/>
    <g transform="translate(60 76)">
      <path d="M-8-18h16l8-16" fill="none" stroke="var(--deep)" stroke-width="6"/>
      <path d="M-8-18h16l8-16" fill="none" stroke="var(--steel)" stroke-width="3"/>
      <use href="#workshop-blade" transform="translate(18 -43)"/>
      <use href="#workshop-treads" transform="translate(-17 0) scale(.9 1)"/>
      <rect x="-32" y="-43" width="29" height="33" rx="7" fill="var(--pop)" stroke="var(--deep)" stroke-width="1.6"/>
      <use href="#workshop-face" transform="translate(-17.5 -32)"/>
      <path d="M-24-19h13" fill="none" stroke="var(--gold)" stroke-width="3"/>
      <rect x="10" y="-10" width="25" height="9" rx="1" fill="var(--gold)" stroke="var(--deep)" stroke-width="1.6"/>
    </g>
  </symbol>
  <symbol id="workshop-tag-7-1" viewBox="0 0 120 90" preserveAspectRatio="xMidYMid slice" stroke-linecap="round" stroke-linejoin="round">
    <use href="#workshop-bay"/>
    <g transform="translate(60 76)">
      <use href="#workshop-blade" transform="translate(0 -43) scale(1.12)"/>
      <use href="#workshop-wheel" transform="translate(-17 -8)"/>
      <use href="#workshop-wheel" transform="translate(17 -8)"/>
      <path d="M-26-12v-10q0-14 14-14h24q14 0 14 14v10z" fill="var(--pop)" stroke="var(--deep)" stroke-width="1.6"/>
      <use href="#workshop-grin" transform="translate(0 -24)"/>
    </g>
  </symbol>
  <!-- A nut with a tick -->
  <symbol id="workshop-state-0" viewBox="0 0 24 24" stroke-linecap="round" stroke-linejoin="round">
    <path d="M12 .9l9.8 5.5v11.2L12 23.1l-9.8-5.5V6.4z" fill="var(--mark-0, #14569e)" stroke="#fff" stroke-width="1.6"/>
    <path d="M7.2 12.3l3.4 3.4 6.2-6.8" fill="none" stroke="#fff" stroke-width="2.6"/>
  </symbol>
  <!-- A warning of sparks -->
  <symbol id="workshop-state-1" viewBox="0 0 24 24" stroke-linecap="round" stroke-linejoin="round">
    <path d="M12 1.2L23.2 22H.8z" fill="#ffc61a" stroke="#fff" stroke-width="1.6"/>
    <path d="M12 2.8L21.8 21.2H2.2z" fill="none" stroke="#1a1a1a" stroke-width="1.3"/>
    <path d="M13 8l-4.5 7.5h3L10.5 20l5.5-7h-3.2z" fill="#1a1a1a"/>
  </symbol>
</svg>
`;export{e as default};