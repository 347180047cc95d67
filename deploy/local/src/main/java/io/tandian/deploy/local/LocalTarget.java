package io.tandian.deploy.local;

import java.util.Map;
import java.util.TreeMap;

/** Says where a stack's stores are, in the variables that the course importer reads. */
public final class LocalTarget {

    private LocalTarget() {}

    /** Those of the user's own stack, as of its last {@code up}. */
    public static Map<String, String> variables() {
        var home = Home.ofUser(Checkout.enclosing());
        return variables(home, Settings.load(home));
    }

    static Map<String, String> variables(Home home, Settings settings) {
        var variables = new TreeMap<>(settings.variables());
        var blog = new ServiceEnvironment(Part.BLOG_SERVICE, home, settings).variables();
        variables.put("TANDIAN_TARGET_IMAGES", blog.get("TANDIAN_IMAGES_DIRECTORY"));
        variables.put("TANDIAN_TARGET_REDIS", "redis://" + settings.ports().address(Part.REDIS));
        for (var service : Part.matching(Part::hasSchema)) {
            var schema = Schema.of(service, home);
            var prefix = "TANDIAN_TARGET_" + service.name().replace("SERVICE", "");
            variables.put(prefix + "URL", schema.url(settings.ports()));
            variables.put(prefix + "USER", schema.name());
            variables.put(prefix + "PASSWORD", schema.password());
        }
        return variables;
    }
}
