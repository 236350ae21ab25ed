/* Tells the C compiler which of mypyc's code seldom runs. It changes what no call does. */

#include <Python.h>
#include <CPy.h>

#ifdef __GNUC__
/* Most of the generated code is for errors and huge integers. This moves it out of the way. */
#define SELDOM(function) __attribute__((cold)) __typeof__(function) function;
SELDOM(CPy_AddTraceback)
SELDOM(CPy_TypeError)
SELDOM(CPy_TypeErrorTraceback)
SELDOM(CPy_AttributeError)
SELDOM(CPyTagged_IncRef)
SELDOM(CPyTagged_DecRef)
SELDOM(CPyTagged_IsEq_)
SELDOM(CPyTagged_IsLt_)
SELDOM(CPyTagged_Add_)
SELDOM(CPyTagged_Subtract_)
#endif

/* A module's top level is long and runs once. Optimising it would only slow the build. */
#if defined(__GNUC__) && !defined(__clang__)
#define RUNS_ONCE(function) __attribute__((optimize("O0"), noinline)) char function(void);
#else
#define RUNS_ONCE(function)
#endif
