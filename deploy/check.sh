#!/usr/bin/env bash
# Checks the deployment files as far as that is possible without a container engine. See docs/deploy.md.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

KUBERNETES=$PWD/.tandian/tools/kubernetes
PROMTOOL=$PWD/.tandian/tools/promtool
PATH=$KUBERNETES/bin:$PATH:$PROMTOOL/usr/bin

work=$(mktemp -d)
servers=()
export KUBECONFIG=$work/kubeconfig KUBECACHEDIR=$work/cache

clean_up() {
  # They hold nothing worth an orderly stop.
  if ((${#servers[@]})); then
    { kill -KILL "${servers[@]}" && wait "${servers[@]}"; } 2>/dev/null || true
  fi
  rm -rf "$work"
}
trap clean_up EXIT

fail() {
  echo "deploy/check.sh: $*" >&2
  exit 1
}

install_kubernetes() {
  [[ ! -f $KUBERNETES/installed ]] || return 0
  rm -rf "$KUBERNETES"
  micromamba create --yes --quiet --prefix "$KUBERNETES" --override-channels --channel conda-forge \
    kubernetes-server=1.34 kubernetes-client=1.34 etcd docker-compose actionlint
  touch "$KUBERNETES/installed"
}

# conda-forge has no promtool. Unpacking Debian's package, with package lists of our own, needs no root and starts no service.
install_promtool() {
  ! command -v promtool >/dev/null || return 0
  command -v apt-get >/dev/null || fail "put promtool, which comes with Prometheus, on PATH"
  local apt=(apt-get -qq -o "Dir::State::Lists=$work/apt" -o "Dir::Cache=$work/apt" -o "APT::Sandbox::User=$(id -un)")
  mkdir -p "$work/apt/partial" "$PROMTOOL"
  # One unreachable source fails the update, though the others may be enough.
  "${apt[@]}" update || true
  # Older releases have it in the server's package.
  (cd "$work" && { "${apt[@]}" download promtool 2>/dev/null || "${apt[@]}" download prometheus; })
  dpkg-deb --fsys-tarfile "$work"/prom*.deb | tar --extract --directory "$PROMTOOL" ./usr/bin/promtool
}

three_free_ports() {
  node -e '
    const listen = () => new Promise(done => net.createServer().listen(0, "127.0.0.1", function () { done(this) }))
    Promise.all([listen(), listen(), listen()]).then(servers => {
      console.log(servers.map(server => server.address().port).join(" "))
      servers.forEach(server => server.close())
    })'
}

start_api_server() {
  local client peer port token
  read -r client peer port < <(three_free_ports)
  token=$(openssl rand -hex 16)
  echo "$token,check,check,system:masters" >"$work/tokens.csv"
  openssl genrsa -out "$work/accounts.key" 2048 2>/dev/null

  etcd --data-dir "$work/etcd" --initial-cluster "default=http://127.0.0.1:$peer" \
    --listen-client-urls "http://127.0.0.1:$client" --advertise-client-urls "http://127.0.0.1:$client" \
    --listen-peer-urls "http://127.0.0.1:$peer" --initial-advertise-peer-urls "http://127.0.0.1:$peer" \
    >"$work/etcd.log" 2>&1 &
  servers+=($!)
  # No controller runs, so there is no default service account to admit a pod with.
  kube-apiserver --etcd-servers "http://127.0.0.1:$client" --cert-dir "$work" --token-auth-file "$work/tokens.csv" \
    --bind-address 127.0.0.1 --advertise-address 127.0.0.1 --secure-port "$port" --endpoint-reconciler-type none \
    --authorization-mode RBAC --disable-admission-plugins ServiceAccount --service-cluster-ip-range 10.96.0.0/16 \
    --service-account-issuer check --service-account-key-file "$work/accounts.key" \
    --service-account-signing-key-file "$work/accounts.key" \
    >"$work/kube-apiserver.log" 2>&1 &
  servers+=($!)

  {
    kubectl config set-cluster check --server "https://127.0.0.1:$port" --certificate-authority "$work/apiserver.crt"
    kubectl config set-credentials check --token "$token"
    kubectl config set-context check --cluster check --user check
    kubectl config use-context check
  } >/dev/null
}

await_api_server() {
  local deadline=$((SECONDS + 120))
  until kubectl get --raw /readyz --request-timeout 5s >/dev/null 2>&1; do
    if ((SECONDS > deadline)) || ! kill -0 "${servers[@]}"; then
      fail "the API server did not start:"$'\n'"$(tail -n 15 "$work"/*.log)"
    fi
    sleep 0.5
  done
}

# Pod Security refuses only pods. About a Deployment or a StatefulSet it warns.
dry_run() {
  kubectl "$@" --dry-run=server --warnings-as-errors --output name
}

must_be_refused() {
  local output
  if output=$(dry_run "$@" 2>&1) || [[ $output != *'PodSecurity "restricted'* ]]; then
    fail "the restricted level did not stop 'kubectl $*': $output"
  fi
}

# check_overlay OVERLAY NAMESPACE
check_overlay() {
  local manifests=$work/$1.yaml objects
  kubectl kustomize "deploy/k8s/$1" >"$manifests"
  # A dry run needs the namespace to exist.
  kubectl apply --filename "$manifests" --selector pod-security.kubernetes.io/enforce=restricted >/dev/null
  objects=$(dry_run apply --filename "$manifests" --validate=strict | wc -l)
  must_be_refused run as-root --namespace "$2" --image any
  must_be_refused create deployment as-root --namespace "$2" --image any
  echo "$1: $objects objects pass a server-side dry run, and a pod that may run as root is refused"
}

# So that promtool parses its queries.
dashboard_as_rules() {
  node -e '
    const rules = require("./deploy/monitoring/dashboard.json").panels.flatMap(panel => panel.targets.map(target =>
      ({ record: "panel" + panel.id + target.refId, expr: target.expr.replace(/.__rate_interval/g, "5m") })))
    console.log(JSON.stringify({ groups: [{ name: "dashboard", rules }] }))'
}

install_kubernetes
start_api_server
install_promtool

docker-compose --file deploy/compose/compose.yaml config --quiet
echo "compose: valid"
actionlint .github/workflows/*.yml
echo "workflows: valid"
dashboard_as_rules >"$work/dashboard.yml"
promtool check rules deploy/monitoring/alerts.yml "$work/dashboard.yml"
promtool test rules deploy/monitoring/alerts.test.yml

await_api_server
check_overlay trial tandian-trial
check_overlay production tandian
