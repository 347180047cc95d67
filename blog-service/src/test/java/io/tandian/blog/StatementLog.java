package io.tandian.blog;

import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.apache.ibatis.executor.statement.StatementHandler;
import org.apache.ibatis.plugin.Interceptor;
import org.apache.ibatis.plugin.Intercepts;
import org.apache.ibatis.plugin.Invocation;
import org.apache.ibatis.plugin.Signature;
import org.apache.ibatis.session.ResultHandler;

/** Records the queries that the mappers run, with their values. */
@Intercepts(
        @Signature(
                type = StatementHandler.class,
                method = "query",
                args = {Statement.class, ResultHandler.class}))
public final class StatementLog implements Interceptor {

    private final ThreadLocal<List<String>> queries = ThreadLocal.withInitial(ArrayList::new);

    public List<String> during(Runnable work) {
        queries.remove();
        work.run();
        return List.copyOf(queries.get());
    }

    @Override
    public Object intercept(Invocation invocation) throws Throwable {
        String described = invocation.getArgs()[0].toString();
        queries.get().add(described.substring(described.indexOf("SELECT")));
        return invocation.proceed();
    }
}
