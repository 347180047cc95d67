package io.tandian.geo;

import cn.hutool.core.collection.ListUtil;
import io.tandian.deploy.local.Part;
import io.tandian.deploy.local.TestStack;
import io.tandian.geo.place.Conversion;
import io.tandian.geo.place.Datum;
import io.tandian.geo.place.Point;
import io.tandian.geo.shop.ShopFields;
import io.tandian.geo.shop.ShopWriter;
import io.tandian.platform.outbox.Outbox;
import io.tandian.platform.redis.Generation;
import io.tandian.platform.userdata.Eraser;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.data.redis.core.RedisCallback;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import org.springframework.test.context.bean.override.mockito.MockitoBean;

/** geo-service on a real MySQL and Redis, empty before each test. */
@SpringBootTest(
        properties = {
            "spring.cloud.nacos.discovery.enabled=false",
            "tandian.bloom.capacity=20000",
            "tandian.search.poll-interval=1d"
        })
public abstract class GeoFixture {

    protected static final TestStack STACK = TestStack.start(Part.MYSQL, Part.REDIS);
    protected static final Conversion AS_STORED = new Conversion(Datum.GCJ02, Datum.GCJ02);

    /** Tests count MySQL's queries, so nothing may ask in the background. */
    @MockitoBean
    protected Outbox outbox;

    @MockitoBean
    protected Eraser eraser;

    @Autowired
    protected ShopWriter writer;

    @Autowired
    protected StringRedisTemplate redis;

    @Autowired
    protected Generation generation;

    @Autowired
    protected JdbcClient jdbc;

    @DynamicPropertySource
    static void connect(DynamicPropertyRegistry properties) {
        STACK.environment(Part.GEO_SERVICE).forEach((name, value) -> properties.add(name, () -> value));
        properties.add("spring.data.redis.cluster.nodes", () -> "127.0.0.1:" + STACK.port(Part.REDIS));
    }

    @BeforeEach
    void startEmpty() {
        jdbc.sql("DELETE FROM shop").update();
        jdbc.sql("UPDATE shop_revision SET latest = 0").update();
        wipeRedis();
    }

    protected void wipeRedis() {
        redis.execute((RedisCallback<Void>) connection -> {
            connection.serverCommands().flushAll();
            return null;
        });
    }

    protected static ShopFields fields(Long id, String name, long typeId, Point point, int score, int comments) {
        return new ShopFields(
                id, name, typeId, null, null, null, point.x(), point.y(), null, null, comments, score, null, null, null,
                null);
    }

    /** Shops named 0, 1, 2 and so on, ever further east. */
    protected void createInARow(int count) {
        List<ShopFields> shops = IntStream.range(0, count)
                .mapToObj(i -> fields(null, Integer.toString(i), 1, new Point(120 + i * 1e-4, 30), 0, 0))
                .toList();
        ListUtil.partition(shops, 500).forEach(batch -> writer.upsert(batch, AS_STORED));
    }

    protected long selects() {
        return jdbc.sql("SHOW GLOBAL STATUS LIKE 'Com_select'")
                .query((row, number) -> row.getLong("Value"))
                .single();
    }
}
