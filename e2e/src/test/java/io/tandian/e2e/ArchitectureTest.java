package io.tandian.e2e;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {

    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/io/tandian/e2e/"))
            .importPackages("io.tandian");

    @Test
    void modulesShareNothingButCommon() {
        slices().matching("io.tandian.(*)..")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(alwaysTrue(), resideInAnyPackage("io.tandian.common..", "io.tandian.platform.."))
                .check(CODE);
    }

    @Test
    void contractsDoNotDependOnThePlatform() {
        noClasses()
                .that()
                .resideInAPackage("io.tandian.common..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("io.tandian.platform..")
                .check(CODE);
    }

    /** {@code BlogView} itself keeps a constructor and a factory for older programs, and no service may use them. */
    @Test
    void oneClassBuildsABlog() {
        String blog = "io.tandian.common.blog.BlogView";
        noClasses()
                .that()
                .doNotHaveFullyQualifiedName("io.tandian.common.blog.BlogAssembler")
                .and()
                .doNotHaveFullyQualifiedName(blog)
                .should()
                .accessTargetWhere(describe(
                        "a way to build a Blog",
                        access -> access.getTargetOwner().getName().equals(blog)
                                && access.getName().matches("<init>|of")))
                .check(CODE);
    }

    @Test
    void everyScriptIsRunByTheScriptRunner() {
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.LuaScript")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.springframework.data.redis.core.script")
                .check(CODE);
    }

    @Test
    void featuresHaveNoCycles() {
        slices().matching("io.tandian.(*).(*)..").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void mappersAndRowsStayInTheirPackage() {
        classes()
                .that()
                .haveNameMatching(".*(Mapper|Row)")
                .should()
                .bePackagePrivate()
                .check(CODE);
    }

    @Test
    void controllersAndSubscriptionsTouchNoStore() {
        noClasses()
                .that()
                .haveNameMatching(".*(Controller|Subscriptions)")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("io\\.tandian\\..*(Mapper|Row)|.*\\.redis\\..*|.*\\.jdbc\\..*")
                .check(CODE);
    }

    @Test
    void nothingInTheGatewayBlocks() {
        noClasses()
                .that()
                .resideInAPackage("io.tandian.gateway..")
                .should()
                .callMethodWhere(describe(
                        "a blocking call", call -> call.getName().matches("block(|First|Last|Optional)|sleep")))
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.(StringRedisTemplate|ScriptRunner|Generation|IndexGuard|ValueCache|RestClient)")
                .check(CODE);
    }

    @Test
    void servicesTakeTheTimeFromAClock() {
        noClasses()
                .that()
                .resideOutsideOfPackage("io.tandian.deploy..")
                .should()
                .callMethodWhere(describe(
                        "the system's time",
                        call -> call.getTarget()
                                .getFullName()
                                .matches("java\\.time\\..*\\.now\\((|.*ZoneId)\\)|.*\\.currentTimeMillis\\(\\)")))
                .check(CODE);
    }

    @Test
    void dependenciesComeThroughConstructors() {
        noFields()
                .should()
                .beAnnotatedWith("org.springframework.beans.factory.annotation.Autowired")
                .check(CODE);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(CODE.stream().map(JavaClass::getPackage).distinct())
                .isNotEmpty()
                .allMatch(each -> each.isAnnotatedWith(NullMarked.class));
    }
}
