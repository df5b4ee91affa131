"""A real Caddy with deploy/Caddyfile, kept to loopback and to its own certificate authority."""

import shutil
import ssl
import subprocess
from pathlib import Path

import httpx

from tests.web.server import free_port, wait_until

CADDYFILE = Path(__file__).parents[2] / "deploy" / "Caddyfile"
_KEPT_TO_ITSELF = """{{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
    default_bind 127.0.0.1
    debug
}}
import "{caddyfile}"
"""


class Caddy:
    """With `debug` its log has every request, as the most talkative proxy's would."""

    def __init__(self, folder):
        self._folder = folder
        self.port = free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        self.root = folder / "caddy" / "pki" / "authorities" / "local" / "root.crt"
        self.process = None

    @property
    def log(self):
        return (self._folder / "caddy.log").read_text()

    def start(self, upstream):
        (self._folder / "Caddyfile").write_text(_KEPT_TO_ITSELF.format(caddyfile=CADDYFILE))
        environment = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(self._folder))
        environment["BONEPILE_DOMAIN"] = f"127.0.0.1:{self.port}"
        environment["BONEPILE_UPSTREAM"] = f"127.0.0.1:{upstream.port}"
        with (self._folder / "caddy.log").open("w") as log:
            self.process = subprocess.Popen(
                [shutil.which("caddy"), "run", "--config", "Caddyfile", "--adapter", "caddyfile"],
                cwd=self._folder,
                env=environment,
                stdout=log,
                stderr=log,
            )
        wait_until(self._is_ready, 90)

    def trust(self):
        """Believes Caddy's own root, and no other."""
        return ssl.create_default_context(cafile=self.root)

    def _is_ready(self):
        assert self.process.poll() is None, f"Caddy stopped:\n{self.log}"
        try:
            return httpx.get(f"{self.url}/healthz", verify=self.trust(), trust_env=False).is_success
        except (OSError, httpx.TransportError):
            return False

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process:
            self.process.kill()
            self.process.wait()
