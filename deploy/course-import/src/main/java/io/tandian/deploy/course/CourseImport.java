package io.tandian.deploy.course;

import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisException;
import io.lettuce.core.RedisURI;
import io.tandian.common.blog.ShopPostSnapshot;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code ./tandian import-course}. Every step leaves rows that are already there alone, so it can simply be run again. */
public final class CourseImport {

    private final Options options;
    private final Map<String, String> environment;
    private final Target target;

    private CourseImport(Options options, Map<String, String> environment) {
        this.options = options;
        this.environment = environment;
        this.target = Target.of(environment);
    }

    public static void main(String[] args) {
        try {
            Options options = Options.parse(Path.of(System.getProperty("tandian.invoked.from", "")), List.of(args));
            System.out.print(Tally.report(new CourseImport(options, System.getenv()).run()));
            if (options.redis() == null) {
                System.out.println("Likers and sign-ins were left behind: they need --redis.");
            }
            if (options.images() == null) {
                System.out.println("Photos were left behind: they need --images.");
            }
            System.out.println(
                    options.dryRun() ? "This was a dry run: nothing was written." : "The import is complete.");
        } catch (ImportException e) {
            fail(e.getMessage());
        } catch (SQLException | RedisException | UncheckedIOException e) {
            fail(
                    e.getMessage()
                            + "\nCheck the addresses and passwords, and that Tandian has been started. It is safe to run this again.");
        }
    }

    private static void fail(@Nullable String message) {
        System.err.println("tandian: " + message);
        System.exit(1);
    }

    /** Connects to everything first, so that a wrong address is found before anything is written. */
    private List<Tally> run() throws SQLException {
        try (RedisClient client = RedisClient.create()) {
            var masters = target.redisMasters().stream()
                    .map(uri -> client.connect(uri).sync())
                    .toList();
            var courseRedis =
                    options.redis() == null ? null : RedisImport.connect(client, courseRedis(options.redis()));
            List<Tally> tallies = copy(courseRedis);
            if (!options.dryRun()) {
                masters.forEach(Target::dropIndexes);
            }
            return tallies;
        }
    }

    private List<Tally> copy(@Nullable RedisImport courseRedis) throws SQLException {
        boolean dryRun = options.dryRun();
        try (Source source = new Source(options, environment.getOrDefault("COURSE_MYSQL_PASSWORD", ""), target.zone());
                TargetSchema social = target.schema("SOCIAL", dryRun);
                TargetSchema blog = target.schema("BLOG", dryRun);
                TargetSchema geo = target.schema("GEO", dryRun);
                TargetSchema stats = target.schema("STATS", dryRun);
                PhotoImport photos = new PhotoImport(options.images(), dryRun ? null : target.images(), blog)) {
            ForeignRows foreign = new ForeignRows(source);
            foreign.requireNone(social, "account", "phone", "tb_user", "phone");
            foreign.requireNone(blog, "post", "created_at", "tb_blog", "create_time");
            foreign.requireNone(geo, "shop", "created_at", "tb_shop", "create_time");

            UserImport users = new UserImport(source, social, photos);
            ShopsImport shops = new ShopsImport(source, geo, photos);
            PostImport posts = new PostImport(source, blog, photos, users.ids());
            List<Tally> tallies = new ArrayList<>(List.of(
                    users.users(),
                    users.profiles(),
                    users.follows(),
                    shops.types(),
                    shops.shops(),
                    posts.posts(shops.ids()),
                    posts.comments(),
                    photos.tally()));
            if (courseRedis != null) {
                tallies.add(courseRedis.likers(blog, posts.ids(), users.ids()));
                tallies.add(courseRedis.signIns(stats, users.ids()));
            }
            posts.recount();
            users.requestPostCounts();
            geo.requestSnapshot(ShopPostSnapshot.REQUESTED);
            return tallies;
        }
    }

    private RedisURI courseRedis(String address) {
        RedisURI uri = Target.redisUri("--redis", "redis://" + address);
        String password = environment.getOrDefault("COURSE_REDIS_PASSWORD", "");
        return password.isEmpty()
                ? uri
                : RedisURI.builder(uri).withPassword(password.toCharArray()).build();
    }
}
