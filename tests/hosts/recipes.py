"""Real Caddy and nginx on loopback, each set up by its recipe in docs/hosting.md."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

HOSTING = (Path(__file__).parents[2] / "docs/hosting.md").read_text("utf-8")
(CADDY,) = re.findall("```caddyfile\n(.*?)```", HOSTING, re.DOTALL)
NGINX_STATIC, NGINX_PROXY = re.findall("```nginx\n(.*?)```", HOSTING, re.DOTALL)

# Caddy makes its own certificate for localhost. These keep it from touching the machine.
CADDY_OPTIONS = """{
    admin off
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
}
"""
NGINX_FRAME = """
include /etc/nginx/modules-enabled/*.conf;
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    include /etc/nginx/mime.types;
    access_log off;
    client_body_temp_path .;
    proxy_temp_path .;
    fastcgi_temp_path .;
    uwsgi_temp_path .;
    scgi_temp_path .;
    server {
        listen 127.0.0.1:%d;
        %s
    }
}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def in_front_of(recipe, port):
    return recipe.replace("127.0.0.1:8000", f"127.0.0.1:{port}")


@contextmanager
def caddy(folder, port, recipe):
    (folder / "Caddyfile").write_text(
        CADDY_OPTIONS + recipe.replace("example.org", f"localhost:{port}")
    )
    homes = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with _running(["caddy", "run"], folder, port, env=os.environ | homes):
        _wait_until(lambda: _has_certificate(port))
        yield


@contextmanager
def nginx(folder, port, recipe):
    (folder / "nginx.conf").write_text(NGINX_FRAME % (port, recipe))
    (folder / "modules").symlink_to("/usr/lib/nginx/modules")
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    with _running([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"], folder, port):
        yield


@contextmanager
def _running(command, folder, port, **options):
    with subprocess.Popen(command, cwd=folder, **options) as process:
        try:
            _wait_until(lambda: _is_listening(port) or process.poll() is not None)
            assert process.poll() is None, f"{command[0]} refused its configuration"
            yield
        finally:
            process.kill()


def _wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _has_certificate(port):
    try:
        return bool(ssl.get_server_certificate(("localhost", port)))
    except ssl.SSLError:
        return False
