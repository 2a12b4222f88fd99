"""Tests the Debian package and the Compose files with the binary in HUNCHLESS_BIN: `make test-deploy`."""

import json
import os
import re
import shutil
import socket
import subprocess
import tarfile
import tempfile
import time
import unittest
import urllib.request
from collections.abc import Callable, Sequence
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import Any

CHECKOUT = Path(__file__).resolve().parent.parent
BINARY = Path(os.environ["HUNCHLESS_BIN"]).resolve()
# None of the caller's own settings reaches a server or a Compose file.
ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if not re.match("HUNCHLESS_|.*_PASSWORD$", name)},
    "PATH": os.environ["PATH"] + ":/usr/sbin:/sbin",
}
# What each Compose file needs in .env. Unquoted, NATS would read such a password as a number.
SINGLE = {"HUNCHLESS_HOST": "play.example.org"}
CLUSTER = SINGLE | {"POSTGRES_PASSWORD": "1e5f00", "NATS_PASSWORD": "2e6f00"}
HTTP = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Failed(Exception):
    pass


def run(*command: str | Path, **variables: str) -> str:
    done = subprocess.run(
        command, check=False, env=ENVIRONMENT | variables, input="", capture_output=True, text=True
    )
    if done.returncode:
        raise Failed(f"{command}: {done.stdout}{done.stderr}")
    return done.stdout


def eventually(attempt: Callable[[], Any]) -> Any:
    """Returns the first result that is neither empty nor a failure."""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        try:
            if result := attempt():
                return result
        except Failed:
            pass
        time.sleep(0.05)
    raise Failed(f"After a minute, still {attempt()!r}")


class Process:
    """A program that runs until the test ends."""

    def __init__(self, test: "Case", command: Sequence[str | Path], variables: dict[str, str]) -> None:
        self.log = test.new_folder() / "log"
        with self.log.open("w") as log:
            self.process = subprocess.Popen(command, env=ENVIRONMENT | variables, stdout=log, stderr=log)
        test.addCleanup(self.process.wait)
        test.addCleanup(self.process.kill)

    def logged(self, pattern: str) -> str:
        def find() -> re.Match[str] | None:
            assert self.process.poll() is None, self.log.read_text()
            return re.search(pattern, self.log.read_text())

        return str(eventually(find)[1])


class Node(Process):
    def __init__(self, test: "Case", command: Sequence[str | Path], settings: dict[str, str]) -> None:
        known = set(re.findall(r"HUNCHLESS_\w+", run(BINARY, "serve", "--help"))) | {"HUNCHLESS_HOST"}
        test.assertEqual({name for name in settings if name.startswith("HUNCHLESS_")} - known, set())
        ports = {"HUNCHLESS_LISTEN": "127.0.0.1:0", "HUNCHLESS_ADMIN_LISTEN": "127.0.0.1:0"}
        super().__init__(test, command, settings | ports)

    def ask(self, path: str, body: bytes | None = None, token: str = "") -> Any:
        address = self.logged(r"Listening on (\S+)\. ")
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        with HTTP.open(urllib.request.Request(f"http://{address}{path}", body, headers), timeout=30) as reply:
            return json.load(reply)

    def new_guest(self, name: str) -> str:
        return str(self.ask("/api/auth/guest", json.dumps({"name": name}).encode())["token"])

    def name_of(self, token: str) -> str:
        return str(self.ask("/api/me", token=token)["player"]["name"])

    def stop(self) -> None:
        self.process.terminate()
        assert self.process.wait(20) == 0, self.log.read_text()


class Case(unittest.TestCase):
    def new_folder(self) -> Path:
        return Path(self.enterContext(tempfile.TemporaryDirectory(prefix="hunchless-deploy-")))


class System:
    """A root folder for dpkg. The package's scripts and the server run chrooted in it."""

    def __init__(self, test: Case) -> None:
        self.test = test
        self.root = test.new_folder()
        self.as_root = [] if os.getuid() == 0 else ["unshare", "--map-root-user"]
        for folder in "dev", "tmp", "usr/bin", "run/systemd/system", "var/lib/dpkg":
            (self.root / folder).mkdir(parents=True)
        libraries = re.findall(r"(/\S+) \(0x", run("ldd", "/bin/sh", "/bin/rm", BINARY))
        for file in {"/bin/sh", "/bin/rm", *libraries}:
            copy = self.root / file.lstrip("/")
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, copy)
        # A debug build reads the client from the checkout.
        checkout = self.root / CHECKOUT.relative_to("/")
        (checkout / "server").mkdir(parents=True)
        shutil.copytree(CHECKOUT / "client-web/dist", checkout / "client-web/dist")
        # There is no systemd here, so these only note what they are asked.
        for name in "systemctl", "deb-systemd-helper", "deb-systemd-invoke":
            program = self.root / "usr/bin" / name
            program.write_text(f'#!/bin/sh\necho {name} "$@" >>/asked\n')
            program.chmod(0o755)

    def dpkg(self, *arguments: str | Path) -> list[str]:
        """Returns what the package's scripts asked systemd to do with the server."""
        asked = self.root / "asked"
        asked.write_text("")
        options = [
            f"--root={self.root}",
            f"--log={self.root}/dpkg.log",
            "--path-include=*",
            "--force-depends",
        ]
        run(*self.as_root, "dpkg", *options, "--force-unsafe-io", *arguments)
        return re.findall(r"deb-systemd-invoke (\S+) hunchless\.service", asked.read_text())

    def start(self) -> Node:
        """Starts the server as its unit says."""
        lines = (self.root / "usr/lib/systemd/system/hunchless.service").read_text()
        unit = dict(re.findall(r"(?m)^(\w+)=-?(.*)$", lines))
        lines = (self.root / unit["EnvironmentFile"].lstrip("/")).read_text()
        (self.root / "var/lib" / unit["StateDirectory"]).mkdir(exist_ok=True)
        command = [*self.as_root, "chroot", str(self.root), *unit["ExecStart"].split()]
        return Node(self.test, command, dict(re.findall(r"(?m)^(\w+)=(.*)$", lines)))


@unittest.skipUnless(shutil.which("dpkg"), "needs dpkg")
class Package(Case):
    def pack(self) -> Path:
        target = self.new_folder()
        (target / "release").mkdir()
        run("strip", "-o", target / "release/hunchless", BINARY)
        run(CHECKOUT / ".ci/pack", "--fast", "--compress-type=gz", CARGO_TARGET_DIR=str(target))
        return target / "dist"

    def next_version(self, package: Path) -> Path:
        files = self.new_folder() / "files"
        run("dpkg-deb", "--raw-extract", package, files)
        control = files / "DEBIAN/control"
        control.write_text(control.read_text().replace("Version: ", "Version: 1:"))
        run("dpkg-deb", "-Znone", "--root-owner-group", "--build", files)
        return files.with_suffix(".deb")

    def test_it_serves_once_installed_and_keeps_settings_and_players(self) -> None:
        dist = self.pack()
        [package], [archive] = dist.glob("*.deb"), dist.glob("*.tar.gz")
        with tarfile.open(archive) as files:
            archived = {name.partition("/")[2] for name in files.getnames()}
        notices = {"LICENSE-MIT", "LICENSE-APACHE", "NOTICES-server.txt", "NOTICES-client.md"}
        self.assertLessEqual(
            {"hunchless", "server/deploy/Caddyfile", "docs/deploying.md", *notices}, archived
        )

        system = System(self)
        self.assertEqual(system.dpkg("--install", package), [])
        for file in archived - {"hunchless"}:
            self.assertTrue((system.root / "usr/share/doc/hunchless" / file).exists(), file)
        self.assertTrue((system.root / "usr/share/hunchless/Caddyfile").is_file())
        self.assertTrue(os.access(system.root / "usr/sbin/hunchlessctl", os.X_OK))
        settings, data = system.root / "etc/hunchless.env", system.root / "var/lib/hunchless"
        self.assertEqual(settings.stat().st_mode & 0o777, 0o600)

        server = system.start()
        token = server.new_guest("Ann")
        backups = eventually(lambda: list(data.glob("backups/*.db")))
        server.stop()

        edited = settings.read_text().replace("PUBLIC_URL=", "PUBLIC_URL=https://play.example.org")
        self.assertNotEqual(edited, settings.read_text())
        settings.write_text(edited)
        self.assertEqual(system.dpkg("--install", self.next_version(package)), ["try-restart"])
        self.assertEqual(settings.read_text(), edited)

        self.assertEqual(system.dpkg("--remove", "hunchless"), ["stop"])
        self.assertFalse((system.root / "usr/bin/hunchless").exists())
        self.assertEqual(settings.read_text(), edited)
        system.dpkg("--purge", "hunchless")
        self.assertFalse(settings.exists())
        self.assertTrue(all(file.exists() for file in [data / "hunchless.db", *backups]))

        system.dpkg("--install", package)
        self.assertEqual(system.start().name_of(token), "Ann")


class Compose(Case):
    """No container is started. Each service's settings go to the real program, with other addresses."""

    def config(self, file: str, settings: dict[str, str]) -> Any:
        folder = self.new_folder()
        shutil.copy(CHECKOUT / "server/deploy" / file, folder)
        (folder / ".env").write_text("".join(f"{name}={value}\n" for name, value in settings.items()))
        compose = run(CHECKOUT / ".ci/find-tool", "compose").split()
        return json.loads(run(*compose, "--file", folder / file, "config", "--format", "json"))

    def check_exposure(self, config: Any, nodes: list[str]) -> None:
        services = config["services"]
        public = [
            (name, port["published"])
            for name, service in services.items()
            for port in service.get("ports", [])
            if port.get("host_ip") != "127.0.0.1"
        ]
        self.assertEqual(public, [("caddy", "80"), ("caddy", "443")])
        self.assertEqual([name for name, service in services.items() if "healthcheck" not in service], [])

        caddy = services["caddy"]
        proxy = caddy["networks"]["default"]["ipv4_address"]
        [addresses] = config["networks"]["default"]["ipam"]["config"]
        self.assertIn(ip_address(proxy), ip_network(addresses["subnet"]))
        self.assertNotIn(ip_address(proxy), ip_network(addresses["ip_range"]))
        for name in nodes:
            self.assertEqual(services[name]["environment"]["HUNCHLESS_TRUSTED_PROXY"], proxy)
            self.assertEqual(
                services[name]["environment"]["HUNCHLESS_PUBLIC_URL"], "https://play.example.org"
            )
            self.assertEqual(services[name]["stop_grace_period"], "20s")

        [file] = (Path(volume["source"]).name for volume in caddy["volumes"] if volume["type"] == "bind")
        adapt = [
            "caddy",
            "adapt",
            "--adapter",
            "caddyfile",
            "--config",
            str(CHECKOUT / "server/deploy" / file),
        ]
        # The machine's Caddy may be too old for that option, which the browser tests give to the pinned one.
        adapted = run(*adapt, **caddy["environment"] | {"CADDY_PROXY_OPTION": ""})
        self.assertEqual(set(re.findall(r'"dial":"(.*?)"', adapted)), {f"{name}:8080" for name in nodes})

    def await_health(self, service: Any, node: Node) -> None:
        admin = node.logged(r"Metrics are at http://(\S+)/metrics")
        check = [word.replace("127.0.0.1:9090", admin) for word in service["healthcheck"]["test"][1:]]
        eventually(lambda: run(*check, no_proxy="*") is not None)

    def test_a_missing_host_name_or_password_is_refused(self) -> None:
        for file, settings in ("compose.yaml", SINGLE), ("compose.cluster.yaml", CLUSTER):
            for name in settings:
                with self.subTest(file=file), self.assertRaisesRegex(Failed, f"{name} is missing a value"):
                    self.config(file, settings | {name: ""})

    def test_one_node_keeps_its_database_and_its_backups_in_volumes(self) -> None:
        config = self.config("compose.yaml", SINGLE | {"HUNCHLESS_TIMEZONE": "Europe/Lisbon"})
        self.check_exposure(config, ["server"])
        service = config["services"]["server"]
        settings = service["environment"]
        self.assertEqual(settings["HUNCHLESS_TIMEZONE"], "Europe/Lisbon")

        volumes = {volume["target"]: self.new_folder() for volume in service["volumes"]}
        for name in "HUNCHLESS_DATABASE", "HUNCHLESS_BACKUP_DIR":
            _, mount, *rest = Path(settings[name]).parts
            settings[name] = str(volumes[f"/{mount}"].joinpath(*rest))
        self.await_health(service, Node(self, [BINARY, "serve"], settings))
        eventually(lambda: list(volumes["/backups"].glob("*.db")))

    def test_three_nodes_start_together_on_an_empty_postgres_and_a_nats_with_a_password(self) -> None:
        config = self.config("compose.cluster.yaml", CLUSTER)
        names = ["node1", "node2", "node3"]
        self.check_exposure(config, names)

        nats_file = self.new_folder() / "nats.conf"
        nats_file.write_text(re.sub(r"[\d.]+:[48]222", "127.0.0.1:-1", config["configs"]["nats"]["content"]))
        nats = Process(self, ["nats-server", "--config", nats_file], {}).logged(
            r"client connections on (\S+)"
        )
        with socket.create_connection(("127.0.0.1", int(nats.split(":")[1]))) as connection:
            self.assertIn(b'"auth_required":true', connection.recv(4096))

        postgres = os.environ["TEST_POSTGRES_URL"]
        database = config["services"]["postgres"]["environment"]["POSTGRES_DB"]
        run("psql", postgres, "--command", f"CREATE DATABASE {database}")
        places = {"@postgres:5432": "@" + postgres.split("@")[1].split("/")[0], "@nats:4222": f"@{nats}"}

        def start(name: str) -> Node:
            settings = config["services"][name]["environment"]
            for place, here in places.items():
                [variable] = (variable for variable, value in settings.items() if place in value)
                settings[variable] = settings[variable].replace(place, here)
            return Node(self, [BINARY, "serve"], settings)

        nodes = [start(name) for name in names]
        for name, node in zip(names, nodes, strict=True):
            self.await_health(config["services"][name], node)
        token = nodes[0].new_guest("Ann")
        self.assertEqual([node.name_of(token) for node in nodes], ["Ann"] * 3)


if __name__ == "__main__":
    unittest.main(verbosity=2)
