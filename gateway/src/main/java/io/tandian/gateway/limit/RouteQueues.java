package io.tandian.gateway.limit;

import cn.hutool.core.util.StrUtil;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.tandian.platform.load.Concurrency;
import java.time.Duration;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** A {@link RouteQueue} for each route, so that a flood of one delays no other. */
@Component
public class RouteQueues {

    private static final String IMAGES = "/imgs/";

    /** A queue that holds no request is dropped, so made-up paths cannot fill the memory. */
    private final Cache<String, RouteQueue> byRoute =
            Caffeine.newBuilder().weakValues().executor(Runnable::run).build();

    /** Whether a request should be refused at once. Its address is a path, with or without a query. */
    public boolean isCrowded(String method, String address) {
        RouteQueue queue = byRoute.getIfPresent(routeOf(method, address));
        return queue != null && queue.isCrowded();
    }

    RouteQueue of(String method, String address, Duration maxWait) {
        return byRoute.get(
                routeOf(method, address), route -> new RouteQueue(Concurrency.WIDE, maxWait, System::nanoTime));
    }

    /** The gateway does not know the services' routes, so it takes every segment that is not a word for a variable. */
    static String routeOf(String method, String address) {
        String path = address.startsWith(IMAGES) ? IMAGES : StrUtil.subBefore(address, '?', false);
        StringBuilder route = new StringBuilder(method);
        for (String segment : StringUtils.tokenizeToStringArray(path, "/")) {
            route.append('/').append(isWord(segment) ? segment : "*");
        }
        return route.toString();
    }

    private static boolean isWord(String segment) {
        return segment.chars().allMatch(each -> (each >= 'a' && each <= 'z') || each == '-')
                && !segment.equals("true")
                && !segment.equals("false");
    }
}
