from lessons.core.report import main

raise SystemExit(main())
