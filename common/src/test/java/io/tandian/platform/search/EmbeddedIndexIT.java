package io.tandian.platform.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.deploy.local.Part;
import io.tandian.deploy.local.TestStack;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.store.FSDirectory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** Replicas of an index over one table of a real MySQL. */
class EmbeddedIndexIT {

    private static final TestStack STACK = TestStack.start(Part.MYSQL);

    private final List<EmbeddedIndex> replicas = new ArrayList<>();
    private final Set<Long> loaded = ConcurrentHashMap.newKeySet();
    private JdbcClient jdbc;

    @TempDir
    private Path folder;

    @BeforeEach
    void createTable() throws SQLException {
        jdbc = connect();
        jdbc.sql("DROP TABLE IF EXISTS thing").update();
        jdbc.sql("""
                CREATE TABLE thing (id BIGINT PRIMARY KEY, name TEXT,
                    changed_at TIMESTAMP(6) NOT NULL DEFAULT CURRENT_TIMESTAMP(6) ON UPDATE CURRENT_TIMESTAMP(6),
                    KEY by_changed_at (changed_at, id))
                """).update();
        jdbc.sql(
                        "INSERT INTO thing VALUES (1, 'tea house', '2020-01-01'), (2, 'tea', '2020-01-01'), (3, 'bar', '2020-01-02')")
                .update();
    }

    @AfterEach
    void stopReplicas() {
        replicas.stream().filter(EmbeddedIndex::isRunning).forEach(EmbeddedIndex::stop);
    }

    @AfterAll
    static void stopMysql() {
        STACK.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aReplicaWhoseFilesAreLostOrDamagedComesBackWithTheSameResults(boolean lost) throws Exception {
        EmbeddedIndex steady = start("steady");
        EmbeddedIndex unlucky = start("unlucky");
        assertFinds(unlucky, 2L, 1L);
        unlucky.stop();
        try (Stream<Path> files = Files.list(folder.resolve("unlucky/thing"))) {
            for (Path file : files.toList()) {
                if (lost) {
                    Files.delete(file);
                } else if (file.toString().endsWith(".cfs")) {
                    byte[] bytes = Files.readAllBytes(file);
                    bytes[bytes.length / 2] ^= 1;
                    Files.write(file, bytes);
                }
            }
        }
        jdbc.sql("UPDATE thing SET name = IF(id = 3, 'tea bar', NULL) WHERE id > 1")
                .update();
        assertFinds(steady, 3L, 1L);
        loaded.clear();

        assertFinds(start("unlucky"), 3L, 1L);
        assertThat(loaded).contains(1L);
    }

    @Test
    void aRestartReadsOnlyWhatHasChanged() throws SQLException {
        EmbeddedIndex before = start("one");
        assertFinds(before, 2L, 1L);
        before.stop();
        jdbc.sql("INSERT INTO thing (id, name) VALUES (4, 'green tea')").update();
        loaded.clear();

        assertFinds(start("one"), 2L, 4L, 1L);
        assertThat(loaded).containsExactly(4L);
    }

    @Test
    void aRemovedEntryLeavesTheFilesOfAReplicaThatKeepsRestarting() throws SQLException {
        for (int id = 10; id < 60; id++) {
            jdbc.sql("INSERT INTO thing VALUES (?, 'other', '2020-01-02')")
                    .param(id)
                    .update();
        }
        EmbeddedIndex first = start("one");
        assertFinds(first, 2L, 1L);
        jdbc.sql("UPDATE thing SET name = NULL, changed_at = '2020-01-03' WHERE id = 2")
                .update();
        assertFinds(first, 1L);
        first.stop();

        await().untilAsserted(() -> {
            EmbeddedIndex restarted = start("one");
            assertFinds(restarted, 1L);
            restarted.stop();
            try (FSDirectory files = FSDirectory.open(folder.resolve("one/thing"));
                    DirectoryReader committed = DirectoryReader.open(files)) {
                assertThat(committed.numDeletedDocs()).isZero();
            }
        });
    }

    @Test
    void aChangeThatCommitsAfterALaterOneIsStillFound() throws SQLException {
        EmbeddedIndex index = start("one");
        JdbcClient slow = connect();
        slow.sql("START TRANSACTION").update();
        slow.sql("INSERT INTO thing (id, name) VALUES (4, 'slow tea')").update();
        jdbc.sql("INSERT INTO thing (id, name) VALUES (5, 'quick tea')").update();
        assertFinds(index, 2L, 5L, 1L);

        slow.sql("COMMIT").update();

        assertFinds(index, 2L, 5L, 4L, 1L);
    }

    @Test
    void anIndexThatIsAheadOfARestoredMysqlIsBuiltAgain() throws SQLException {
        EmbeddedIndex before = start("one");
        assertFinds(before, 2L, 1L);
        before.stop();
        jdbc.sql("DELETE FROM thing WHERE id > 1").update();

        assertFinds(start("one"), 1L);
    }

    private EmbeddedIndex start(String name) throws SQLException {
        JdbcClient own = connect();
        SearchSource source = new SearchSource() {
            @Override
            public String table() {
                return "thing";
            }

            @Override
            public List<SearchEntry> load(List<Long> ids) {
                loaded.addAll(ids);
                return own.sql("SELECT id, name FROM thing WHERE name IS NOT NULL AND id IN (:ids)")
                        .param("ids", ids)
                        .query((row, number) ->
                                new SearchEntry(row.getLong(1), 0, row.getString(2), List.of(), Set.of(), null))
                        .list();
            }
        };
        EmbeddedIndex index = new EmbeddedIndex(
                new SearchSettings(folder.resolve(name).toString(), Duration.ofMillis(20)), source, own);
        replicas.add(index);
        index.start();
        return index;
    }

    private static JdbcClient connect() throws SQLException {
        return JdbcClient.create(new SingleConnectionDataSource(STACK.database(Part.GEO_SERVICE), true));
    }

    private static void assertFinds(SearchIndex index, Long... ids) {
        await().ignoreExceptions()
                .untilAsserted(() -> assertThat(
                                index.find(SearchQuery.of(SearchText.of("tea"), true, List.of()), null, 10))
                        .map(SearchIndex.Hit::id)
                        .containsExactly(ids));
    }
}
