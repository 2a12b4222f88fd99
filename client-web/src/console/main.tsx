// Starts the operators' console. It borrows the look of the game's first theme.
import "../ui/base.css";
import "../ui/controls.css";
import "../ui/choices.css";
import "../themes/gallery/theme.css";
import "./console.css";
import "./tables.css";
import "./charts.css";
import "./moderation.css";
import { render } from "preact";
import icon from "../../public/icon.svg?raw";
import { shieldDoubleTaps } from "../ui/double-tap";
import { Console } from "./Console";

// The admin listener serves no file outside assets/, so the icon travels in the script.
const href = `data:image/svg+xml,${encodeURIComponent(icon)}`;
document.head.append(Object.assign(document.createElement("link"), { rel: "icon", href }));

shieldDoubleTaps();
const root = document.getElementById("app") ?? document.body;
root.replaceChildren();
render(<Console icon={href} />, root);
