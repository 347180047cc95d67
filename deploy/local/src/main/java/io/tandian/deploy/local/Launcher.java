package io.tandian.deploy.local;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;

/** The commands of {@code ./tandian} that deal with processes. */
public final class Launcher {
    private static final int LINES_OF_LOG = 200;

    private final Checkout checkout;
    private final Stack stack;
    private final Home home;

    private Launcher(Checkout checkout) {
        this.checkout = checkout;
        home = Home.ofUser(checkout);
        stack = new Stack(checkout, home, System.out::println);
    }

    public static void main(String[] args) {
        try {
            new Launcher(Checkout.enclosing()).run(args[0], List.of(args).subList(1, args.length));
        } catch (StackException e) {
            System.err.println("tandian: " + e.getMessage());
            System.exit(1);
        }
    }

    /** The script has checked the options and the number of arguments. */
    private void run(String command, List<String> arguments) {
        switch (command) {
            case "up" -> home.exclusively(() -> up(UpOptions.parse(arguments)));
            case "down" -> home.exclusively(this::down);
            case "start" -> home.exclusively(() -> start(node(arguments.get(0))));
            case "stop" -> home.exclusively(() -> stop(node(arguments.get(0))));
            case "status" -> status(arguments.contains("--json"));
            case "logs" -> logs(node(arguments.get(0)));
            case "code" -> System.out.println(issueCode(arguments.get(0)));
            case "import-shops" -> importShops(arguments);
            case "rank" -> System.exit(new Rank(checkout, home).run(invokedFrom(), arguments));
            default -> throw new StackException("There is no command named '" + command + "'.");
        }
    }

    private void up(UpOptions options) {
        var environment = new HashMap<>(System.getenv());
        if (options.noLimits()) {
            environment.put(ServiceEnvironment.LIMITS_ENABLED, "false");
        }
        var settings = Settings.load(home).renew(environment).with(options.topology());
        var nodes = options.topology().nodes();
        stack.requirePorts(nodes, settings.ports());
        settings.save(home);
        var demo = new Demo(home.file("demo"), client(Part.GATEWAY), codes(), System.out::println);
        demo.decideOnce(!options.empty());
        stack.stop(Topology.LARGEST.nodes().stream()
                .filter(node -> !nodes.contains(node))
                .toList());
        stack.start(nodes, settings);
        stack.archiveClasses(settings);

        var services = new ServiceEnvironment(Part.GATEWAY, home, settings);
        var welcome = new Welcome(settings.ports().http(Part.GATEWAY), services.variables());
        boolean withDemo = !options.empty() && demo.isWanted();
        System.out.print(withDemo ? welcome.withDemo(demo.prepare(services.firstAdmin())) : welcome.plain());
    }

    private void down() {
        var nodes = Topology.LARGEST.nodes();
        var pids = nodes.stream()
                .flatMap(node -> stack.daemon(node).pid().stream())
                .toList();
        stack.stop(nodes);
        // A process that has ended stays in the process table until init collects it, which some do slowly or never.
        Poll.until(
                Duration.ofSeconds(3),
                () -> pids.stream().allMatch(pid -> ProcessHandle.of(pid).isEmpty()));
        System.out.println("Tandian is down. Its data stays in " + home.root());
    }

    private void start(Node node) {
        var settings = Settings.load(home).overlay(Settings.forServices(System.getenv()));
        stack.start(List.of(node), settings);
        stack.archiveClasses(settings);
    }

    private void stop(Node node) {
        stack.stop(List.of(node));
        System.out.println(node.id() + " is down");
    }

    private Node node(String id) {
        return Settings.load(home).topology().node(id);
    }

    private void status(boolean json) {
        var status = Status.of(stack, Settings.load(home));
        System.out.println(json ? status.json() : status.table());
    }

    private void logs(Node node) {
        var log = home.log(node);
        if (!Files.exists(log)) {
            throw new StackException(node.id() + " has never run in " + home.root());
        }
        System.err.println("The end of " + log + ":");
        System.out.println(Disk.tail(log, LINES_OF_LOG));
    }

    private String issueCode(String phone) {
        if (!stack.daemon(Node.first(Part.SOCIAL_SERVICE)).isRunning()) {
            throw new StackException("social-service is not running. Run `./tandian up` first.");
        }
        return codes().issue(phone);
    }

    private void importShops(List<String> arguments) {
        var shopImport = ShopImport.parse(invokedFrom(), arguments);
        var token = System.getenv("TANDIAN_TOKEN");
        var url = System.getenv("TANDIAN_URL");
        if (url != null && (token == null || !url.matches("https?://[\\w.:/\\[\\]-]+"))) {
            throw new StackException("TANDIAN_URL must look like https://host, and needs an admin's TANDIAN_TOKEN.");
        }
        var gateway = url == null ? client(Part.GATEWAY).base() : URI.create(url.replaceAll("/+$", ""));
        System.out.println(shopImport.sendTo(gateway, token == null ? adminToken() : token, System.err::println));
    }

    private static Path invokedFrom() {
        return Path.of(System.getProperty("tandian.invoked.from", ""));
    }

    private String adminToken() {
        var phone = new ServiceEnvironment(Part.GATEWAY, home, Settings.load(home))
                .firstAdmin()
                .orElseThrow(() -> new StackException("There is no admin: TANDIAN_ADMIN_PHONES is empty."));
        return client(Part.GATEWAY).logIn(phone, issueCode(phone));
    }

    private OperatorCodes codes() {
        return new OperatorCodes(client(Part.SOCIAL_SERVICE), home.secret("internal"));
    }

    private ApiClient client(Part service) {
        return new ApiClient(Settings.load(home).ports().http(service), System.err::println);
    }
}
