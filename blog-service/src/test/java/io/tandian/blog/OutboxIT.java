package io.tandian.blog;

import static org.awaitility.Awaitility.await;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.timeout;
import static org.mockito.Mockito.verify;

import io.tandian.common.event.EventType;
import io.tandian.deploy.local.Part;
import io.tandian.platform.outbox.Outbox;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.transaction.support.TransactionTemplate;

class OutboxIT extends BlogFixture {

    private static final EventType<String> NOTE = new EventType<>("topic", "Note", String.class);

    @Autowired
    private Outbox outbox;

    @Autowired
    private TransactionTemplate transaction;

    @Test
    void anEventIsSentRightAfterItsCommitAndNotAfterARollback() {
        transaction.executeWithoutResult(status -> {
            outbox.add(NOTE, "rolled back");
            status.setRollbackOnly();
        });
        transaction.executeWithoutResult(status -> outbox.add(NOTE, "committed"));

        // The clock stands still, so it is not the sweeper that sends it.
        await().until(() -> unsent() == 0);
        verify(broker).send(any(), any(), any());
        verify(broker).send("topic", "Note", "\"committed\"");
    }

    @Test
    void theSweeperSendsARowThatCommitsAfterALaterOneWasSent() throws SQLException {
        try (Connection slow = STACK.database(Part.BLOG_SERVICE);
                Statement statement = slow.createStatement()) {
            slow.setAutoCommit(false);
            statement.execute(insertOf("lower id"));
            jdbc.sql(insertOf("higher id")).update();
            verify(broker, timeout(30_000)).send("topic", "Note", "higher id");

            slow.commit();
        }

        verify(broker, timeout(30_000)).send("topic", "Note", "lower id");
        await().until(() -> unsent() == 0);
    }

    private static String insertOf(String body) {
        return "INSERT INTO outbox (topic, tag, body, created_at, due_at) VALUES ('topic', 'Note', '" + body
                + "', 0, 0)";
    }

    private long unsent() {
        return jdbc.sql("SELECT COUNT(*) FROM outbox").query(Long.class).single();
    }
}
