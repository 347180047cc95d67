package io.tandian.e2e.bench;

import java.net.URI;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A course app that the user started, and whose stores bench fills. */
final class Peer implements Contender, AutoCloseable {

    /** {@code pids} are those of the app, its MySQL and its Redis, or none. */
    record Address(URI url, CourseStores stores, List<Long> pids) {}

    static final String APP = "app";

    private static final List<String> PARTS = List.of(APP, "mysql", "redis");

    private final Address address;
    private final DataSet data;
    private final CourseKeys keys;

    Peer(Address address, DataSet data) {
        this.address = address;
        this.data = data;
        this.keys = new CourseKeys(address.stores().connectRedis(), data);
    }

    CourseStores stores() {
        return address.stores();
    }

    void load() throws SQLException {
        api().requireReachable();
        try (CourseTables tables = new CourseTables(stores())) {
            tables.requireNothingForeign();
            keys.requireNothingForeign();
            Progress.say("Writing the peer's tables");
            tables.write(data);
        }
        Progress.say("Writing the peer's likers, GEO index and inboxes");
        keys.clear();
        keys.writeLikers();
        keys.writeGeoIndex();
        keys.writeInboxes();
        requireServesTheseStores();
    }

    void growPostsTo(long count) throws SQLException {
        try (CourseTables tables = new CourseTables(stores())) {
            tables.growPostsTo(count);
        }
    }

    Inboxes inboxes() {
        return keys.inboxes();
    }

    @Override
    public String name() {
        return "peer";
    }

    @Override
    public Api api() {
        return new Api(address.url());
    }

    @Override
    public Processes processes() {
        Map<String, List<Long>> pids = new LinkedHashMap<>();
        for (int i = 0; i < address.pids().size(); i++) {
            pids.put(PARTS.get(i), List.of(address.pids().get(i)));
        }
        return new Processes(pids);
    }

    @Override
    public void logIn(IntStream users) {
        keys.logIn(users);
    }

    @Override
    public void close() {
        keys.redis().close();
    }

    /** Otherwise the load would write into some other database. */
    private void requireServesTheseStores() {
        logIn(IntStream.of(data.loner()));
        String doubt = "The peer does not seem to use " + stores();
        String title;
        try {
            title = api().send(Request.post(data.loner(), data.posts()))
                    .path("title")
                    .asString("");
        } catch (BenchException e) {
            throw new BenchException(doubt, e);
        }
        if (!title.startsWith(DataSet.MADE_UP)) {
            throw new BenchException(doubt + ": it serves other posts.");
        }
    }
}
