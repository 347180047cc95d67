package io.tandian.geo.shop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.deploy.local.Part;
import io.tandian.geo.GeoFixture;
import io.tandian.geo.place.Point;
import io.tandian.platform.bloom.BloomSettings;
import io.tandian.platform.bloom.IdFilter;
import io.tandian.platform.redis.ScriptRunner;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

class BloomFilterIT extends GeoFixture {

    private static final long UNKNOWN = 987_654_321;

    @Autowired
    private Shops shops;

    @Autowired
    private IdFilter filter;

    @Autowired
    private ShopMapper mapper;

    @Autowired
    private ScriptRunner scripts;

    @Autowired
    private PlatformTransactionManager transactions;

    @Test
    void fewUnknownIdsReachMysqlAndNoExistingOneIsDeniedBeforeDuringOrAfterABuild() {
        createInARow(5_000);
        List<Long> ids = mapper.findIdsAfter(0, 5_000);
        wipeRedis();

        assertThat(ids).hasSize(5_000).allMatch(filter::mightContain);
        awaitComplete(filter);
        assertThat(ids).allMatch(filter::mightContain);

        long before = selects();
        assertThat(LongStream.range(UNKNOWN, UNKNOWN + 5_000).mapToObj(shops::find))
                .allMatch(Optional::isEmpty);
        assertThat(selects() - before).isLessThan(50);
    }

    @Test
    void aCreatorThatDiesAfterItsCommitIsNotDeniedThoughRedisWasEmptiedAndRebuiltBeforeIt() throws SQLException {
        try (Connection creator = STACK.database(Part.GEO_SERVICE);
                Statement statement = creator.createStatement()) {
            creator.setAutoCommit(false);
            statement.execute("""
                    INSERT INTO shop (id, name, type_id, images, x, y, sold, comments, score, fingerprint, deleted, revision, created_at, updated_at)
                    VALUES (900000, 's', 1, '', 0, 0, 0, 0, 0, '', FALSE, 1, 0, 0)
                    """);
            wipeRedis();
            awaitComplete(filter);
            creator.commit();
        }

        assertThat(shops.find(900_000)).isPresent();
    }

    @Test
    void bitsAreSetBeforeTheCommit() {
        awaitComplete(filter);

        new TransactionTemplate(transactions).executeWithoutResult(status -> {
            filter.creating(List.of(900_001L));
            assertThat(filter.mightContain(900_001)).isTrue();
        });
    }

    @Test
    void aBuildDuringWhichRedisIsEmptiedDoesNotCallItselfComplete() {
        AtomicBoolean firstBuild = new AtomicBoolean(true);
        IdFilter.Table table = (after, limit) -> {
            if (after == 1 && firstBuild.getAndSet(false)) {
                wipeRedis();
            }
            return after < 2 ? List.of(after + 1) : List.of();
        };
        try (IdFilter other =
                new IdFilter("other", new BloomSettings(100, 0.001), table, scripts, generation, transactions)) {
            awaitComplete(other);

            assertThat(List.of(1L, 2L)).allMatch(other::mightContain);
        }
    }

    @Test
    void aDeletedIdIsAskedOfMysqlOnceAndRememberedBriefly() {
        long id = writer.create(fields(null, "s", 1, new Point(1, 1), 0, 0), AS_STORED);
        writer.delete(id);
        awaitComplete(filter);
        assertThat(shops.find(id)).isEmpty();

        long before = selects();
        assertThat(shops.find(id)).isEmpty();

        assertThat(selects()).isEqualTo(before);
        assertThat(redis.getExpire(generation.key(Shop.KEY.name(id)))).isBetween(1L, 60L);
    }

    private static void awaitComplete(IdFilter filter) {
        await().until(() -> !filter.mightContain(UNKNOWN));
    }
}
