import type { Catalogue } from "../language.js";

export const charts: Catalogue = {
  basic: {
    percent: "{number} %",
    quoted: "« {text} »",
    and: "{first} et {last}",
    or: "{first} ou {last}",
    more: "{count} autres",
    missing: "(sans réponse)",
  },
  view: {
    position: "Axe {axis} : {value}",
    quality: "Qualité de représentation (cos²) : {share}",
    contribution: "Contribution : {share}",
    hidden: "Points masqués par le filtre : {count, number} sur {of, number}.",
    outOfView: "Points hors champ : {count, number} sur {of, number}.",
    beyond: "Points rares situés hors du cadre, dans la direction des flèches : {count, number} sur {of, number}.",
    unnamed:
      "Points sans libellé : {count, number} sur {of, number} ; les libellés vont d’abord à ceux qui contribuent le plus à ces axes.",
    stripCut: "Voici les {count} points, sur {of, number}, qui contribuent le plus à l’axe.",
  },
  axis: {
    bare: "Axe {axis}",
    titled: "Axe {axis} ({share} de l’{of})",
    share: "inertie",
    greenacreShare: "inertie corrigée de Greenacre",
    benzecriShare: "inertie corrigée de Benzécri",
  },
  movement: {
    title: "Évolution de {first} à {last}",
    caption: "Une flèche va de chaque vague à la suivante. Une flèche courte peut n’être qu’un effet de l’échantillon.",
    earlier: "Vagues précédentes",
  },
  map: {
    ofCategories: "{map} des modalités",
    ofTable: "{map} des lignes et des colonnes",
    ofNamedTable: "{map} : {rows} et {columns}",
    oneAxis: "Le résultat n’a qu’un axe.",
    sides: "Les points situés du même côté de zéro vont ensemble, d’autant plus qu’ils en sont éloignés.",
    paths: "Les traits relient les modalités ordonnées.",
    confidence: "Les ellipses sont les zones de confiance à {level} des points.",
    concentration: "Chaque ellipse de concentration contiendrait {level} de son groupe s’il suivait une loi normale.",
    paled: "Sur {of, number} points, les {count, number} qui contribuent le moins sont en gris clair.",
    thinned: "Sur {of, number} points, les {count, number} qui contribuent le moins sont omis.",
    hollow: "Élément supplémentaire",
    size: "Part du total : {share}",
    role: "Rôle : {role, select, passive {modalité passive} other {supplémentaire}}",
    rows: "Lignes",
    columns: "Colonnes",
    namedRows: "{name} (lignes)",
    namedColumns: "{name} (colonnes)",
    otherVariables: "Autres variables",
    densest: "Les {share} les plus denses",
    upTo: "Jusqu’à {share}",
    rest: "Le reste",
  },
  scaling: {
    symmetric: "Plan factoriel",
    symmetricTable:
      "Deux points proches de même couleur ont des profils voisins. La distance entre une ligne et une colonne ne s’interprète pas : elles s’attirent quand elles sont dans la même direction depuis l’origine, d’autant plus qu’elles en sont éloignées.",
    symmetricCategories:
      "Les modalités situées dans la même direction depuis l’origine vont souvent ensemble, d’autant plus qu’elles en sont éloignées. L’origine est le profil moyen.",
    rowPrincipal: "Représentation barycentrique (lignes)",
    rowPrincipalTable:
      "Chaque ligne est au barycentre des colonnes, attirée par celles qui pèsent le plus dans son profil. Les distances entre lignes s’interprètent, pas celles entre colonnes.",
    rowPrincipalCategories:
      "Les modalités sont en coordonnées standard : chaque individu est au barycentre de ses modalités. Lisez les directions depuis l’origine, pas les distances.",
    columnPrincipal: "Représentation barycentrique (colonnes)",
    columnPrincipalTable:
      "Chaque colonne est au barycentre des lignes, attirée par celles qui pèsent le plus dans son profil. Les distances entre colonnes s’interprètent, pas celles entre lignes.",
    columnPrincipalCategories:
      "Chaque modalité est au barycentre de ses individus : des modalités proches concernent des individus semblables.",
    biplot: "Biplot symétrique",
    biplotTable:
      "Plus une ligne est loin dans le sens de la flèche d’une colonne, plus cette colonne y est surreprésentée ; à l’opposé, elle est sous-représentée. Les distances entre points ne s’interprètent pas.",
    biplotCategories:
      "Les modalités situées dans la même direction depuis l’origine vont souvent ensemble. Lisez les directions, pas les distances.",
    contribution: "Biplot des contributions",
    contributionTable:
      "Plus une flèche va loin sur un axe, plus sa colonne contribue à cet axe. Les lignes situées dans sa direction ont plus de cette colonne que la moyenne.",
    contributionCategories:
      "Plus une modalité est loin sur un axe, plus elle y contribue. Les modalités rares ne ressortent plus du seul fait de leur rareté.",
  },
  contributions: {
    title: "Contributions aux axes",
    caption:
      "Chaque barre est la contribution d’un point à l’axe, du côté où il se trouve : l’axe oppose les barres de gauche à celles de droite. Les pointillés marquent la contribution moyenne.",
    all: "{axis} : {set, select, rows {lignes} columns {colonnes} other {modalités}}",
    top: "{axis} : les {count} premières {set, select, rows {lignes} columns {colonnes} other {modalités}} sur {of, number}",
    tip: "Contribution à l’axe {axis} : {share}",
  },
  individuals: {
    title: "Nuage des individus",
    titleBy: "Nuage des individus, selon {group}",
    dots: "Les points sont les {rows, number} individus{sampled, select, true { tirés au sort} other {}} ; des points proches ont des réponses voisines.",
    density:
      "Les {rows, number} individus{sampled, select, true { tirés au sort} other {}} sont représentés par leur densité : plus un carré est foncé, plus il en contient.",
    sized: "Un point plus gros représente plus d’individus.",
    commonest: "Chaque carré a la couleur de son groupe le plus fréquent.",
    names: "Les libellés marquent le point moyen de chaque groupe.",
    darker: "Les points foncés sont mieux représentés dans ce plan.",
    under: "cos² inférieur à {share}",
    between: "De {low} à {high}",
    over: "{share} ou plus",
    otherGroups: "Autres groupes",
  },
  moon: {
    title: "Graphique en lune, avec les {set, select, rows {lignes} other {colonnes}} à l’intérieur",
    caption:
      "Dans le cercle, des points proches ont des profils voisins. Plus un point s’éloigne du centre vers un libellé du pourtour, plus il lui est associé ; les grands libellés distinguent le mieux les points. Les axes {x} et {y} portent {share} de l’inertie.",
    cut: "Seules figurent les {count} {set, select, rows {lignes} other {colonnes}}, sur {of, number}, qui contribuent le plus.",
    unnamed: "{set, select, rows {Lignes} other {Colonnes}} sans libellé : {count}.",
  },
  scree: {
    title: "Éboulis des valeurs propres",
    caption: "Les axes situés après le coude apportent peu.",
    adjusted: "Les taux sont corrigés, car les taux bruts sous-estiment ce que montrent les premiers axes.",
    partial: "Leur somme peut être inférieure à 100 %.",
    cut: "Seuls figurent les {count} premiers axes sur {of, number}.",
    axis: "Axe",
    shareOf: "Part de l’{of}",
    each: "Part de chaque axe",
    running: "Cumul",
    tip: "Part : {share}\nCumul : {total}",
    raw: "Taux brut : {share}",
  },
  thermometer: {
    title: "Variables ordonnées le long de l’axe {axis}",
    caption:
      "Les modalités sont dans leur ordre propre. Quand le trait avance toujours dans le même sens, l’axe suit cet ordre ; quand il rebrousse chemin, il ne le suit pas.",
    hollow: "Les points creux sont supplémentaires.",
    cut: "Voici les {count} variables ordonnées, sur {of}, les plus liées à l’axe.",
  },
  variables: {
    title: "Liaison des variables avec les axes",
    caption:
      "Plus une variable est loin sur un axe, plus ses modalités expliquent la dispersion de cet axe (rapport de corrélation, de 0 à 1). Les variables proches de l’origine sont peu liées à ces axes.",
    axis: "Rapport de corrélation avec l’axe {axis}",
    active: "Variable active",
    supplementary: "Supplémentaire",
    number: "Quantitative supplémentaire (r²)",
  },
  numbers: {
    title: "Cercle des corrélations",
    arrows:
      "Chaque flèche pointe vers les valeurs élevées de sa variable. Plus elle approche du cercle, plus la corrélation est forte.",
    sides: "Une variable est plus élevée du côté de l’axe où elle se trouve.",
    supplementary: "Ces variables sont supplémentaires.",
    axis: "Corrélation avec l’axe {axis}",
  },
  cells: {
    subject: "{title} : {rows} selon {columns}",
    untested: "Le tableau n’a pas pu être testé : tout écart peut être dû au hasard.",
    unrelated: "Le tableau ne montre pas de liaison significative : tout écart peut être dû au hasard.",
    part: "{count} {noun, select, rows {lignes} columns {colonnes} variables {variables} questions {questions} answers {réponses} other {groupes}} sur {of}",
    largest: "Affichage : {parts}, par effectif.",
    strongest: "Affichage : {parts}, d’après les liaisons les plus fortes.",
    differing: "Affichage : {parts}, d’après les plus fortes différences.",
    departing: "Affichage : {parts}, d’après les plus forts écarts.",
    tip: "Effectif observé : {observed} ({share} de la ligne)\nEffectif théorique : {expected}\nRésidu ajusté : {residual}",
    residual: "Résidu ajusté",
    clamped: "{title} (couleur pleine dès ±{end})",
    notTested: "Non testé",
    all: "Ensemble",
  },
  pairs: {
    title: "Liaisons entre les questions",
    caption: "Plus une case est foncée, plus la liaison est forte.",
    marked:
      "Un point marque les liaisons significatives au seuil de {level}, {adjusted, select, true {après} other {sans}} correction pour tests multiples.",
    none: "Aucune liaison n’est significative au seuil de {level}, {adjusted, select, true {après} other {sans}} correction pour tests multiples : tout écart peut être dû au hasard.",
    crosses: "Une croix marque un couple qui n’a pas pu être testé.",
    scale: "V de Cramér, corrigé du hasard",
    cases: "Effectif : {cases}",
    tip: "V corrigé : {v}\n{adjusted, select, true {p corrigé} other {p}} : {p}",
    under: "moins de {bound}",
    phi: "Phi de {a} avec {b} : {phi}",
  },
  mosaic: {
    title: "Le tableau en mosaïque",
    caption:
      "L’aire d’une case est son effectif, et sa largeur sa part de la ligne. Le bleu est plus fréquent que sous l’indépendance, l’orange moins. De gauche à droite : {columns}.",
  },
  profiles: {
    rowsTitle: "Profils-lignes",
    rowsCaption:
      "Chaque barre est une ligne, avec son effectif{weighted, select, true { pondéré} other {}} entre parenthèses. Sous l’indépendance, toutes les barres ressembleraient à la dernière.",
    groupsTitle: "Les réponses de chaque groupe",
    groupsTitleBy: "Les réponses selon {by}",
    groupsCaption: "Chaque barre donne les réponses d’un groupe à une question, avec son effectif entre parenthèses.",
    others: "{count} autres réponses",
  },
  residuals: {
    cellsTitle: "Écarts à l’indépendance",
    cellsCaption:
      "Les cases bleues sont plus fréquentes que sous l’indépendance, les cases orange moins. En gras : au-delà de ±2, avec un effectif observé ou théorique d’au moins 5.",
    groupsTitle: "Ce qui distingue les groupes",
    groupsTitleBy: "Ce qui distingue les groupes selon {by}",
    groupsCaption:
      "Les réponses en bleu sont plus fréquentes dans le groupe que dans les autres, celles en orange moins. Les différences en gras sont significatives.",
    crosses: "Une croix marque ce qui n’a pas pu être testé.",
    tip: "Dans {group} : {share}\nEnsemble : {overall}",
    noAnswers: "aucune réponse",
    vtest: "Valeur-test",
  },
  clusters: {
    numbered: "Segment {number}",
    others: "Autres segments",
    arbitrary: "Les données ne contiennent pas de vrais segments : ceux-ci sont arbitraires.",
    weak: "Ces segments sont peu marqués.",
    title: "Les segments dans le plan factoriel",
    overlap: "Des segments qui se recouvrent ici peuvent différer sur d’autres axes.",
    size: "{cases, plural, one {# individu} other {# individus}}, {share}",
    centres: "Les losanges marquent le point moyen de chaque segment.",
    dots: "Les points sont les individus.",
    density:
      "Chaque carré a la couleur de son segment le plus fréquent ; plus il est foncé, plus il contient d’individus.",
    rows: "Les lignes ont la couleur de leur segment et se placent dans la direction des colonnes qui les caractérisent.",
    continuum: "Les répondants diffèrent par degrés, sans types distincts : ces segments sont un découpage commode.",
  },
  curves: {
    title: "Choix du nombre de segments",
    caption:
      "Le coût baisse toujours avec le nombre de segments : regardez l’écart à la courbe grise. Une silhouette élevée indique des segments bien séparés, et une stabilité élevée qu’un rééchantillonnage redonne les mêmes.",
    cost: "Coût",
    silhouette: "Silhouette",
    stability: "Stabilité",
    data: "Les données",
    chosen: "Retenu",
    chance: "Sans segments",
    count: "{count, plural, one {# segment} other {# segments}}",
    axis: "Nombre de segments",
    valleyCaption:
      "Les segments sont des types distincts quand la densité entre eux est nettement sous la courbe grise.",
    classCaption:
      "Un BIC faible indique un bon ajustement pour le nombre de paramètres, et une entropie élevée que le segment de chacun est sûr.",
    valley: "Densité intermédiaire",
    bic: "BIC",
    entropy: "Entropie",
  },
  tree: {
    title: "Dendrogramme",
    caption:
      "Plus deux branches se rejoignent à droite, moins elles se ressemblent. Les pointillés marquent la coupure.",
    top: "Seul le haut de l’arbre est représenté : une feuille peut contenir beaucoup d’individus.",
    consolidated: "La consolidation par les centres mobiles a pu ensuite déplacer des individus.",
    axis: "Perte d’inertie à la fusion",
    unnamed: "Lignes pesant {share}",
    above: "Au-dessus de la coupure",
  },
  heat: {
    title: "Ce qui distingue les segments",
    caption:
      "Chaque case est le pourcentage du segment qui a donné la réponse : en bleu, plus que l’ensemble ; en orange, moins.",
    cut: "Seuls figurent les {count} plus grands segments sur {of}.",
    tip: "{share} contre {overall} dans l’ensemble",
    scale: "Écart à l’ensemble, en points",
    head: "Segment",
    supplementary: "Modalités supplémentaires qui diffèrent",
    segment: "Segment {number}, {share} de l’ensemble : {name}",
  },
  toplines: {
    untitled: "{count} items aux mêmes modalités",
    title: "Tris à plat",
    overview: "En pourcentage des répondants.",
    cut: "Voici les {count} premiers tableaux sur {of, number}.",
    base: "Base : {base, number} répondants.",
    bases: "Base : de {least, number} à {most, number} répondants.",
    weighted: "Pourcentages pondérés.",
    several: "Plusieurs réponses possibles.",
    places: "Les couleurs indiquent le rang donné à chaque item.",
    smallBase: "La base est faible : résultats à lire avec prudence.",
    others: "{count} autres réponses",
  },
  classifier: {
    title: "Probabilité que « {target} » soit « {positive} »",
    dots: "Chaque point est un individu.",
    density: "Chaque carré a la couleur de sa classe la plus fréquente.",
    lines: "Chaque courbe relie les lieux de même probabilité. La courbe en gras passe par l’individu moyen.",
    grey: "Aucun individu ne se trouve dans la zone grise : les courbes y sont extrapolées.",
    loss: "L’aire sous la courbe ROC est de {map} avec ce seul plan, et de {all} avec toutes les réponses.",
    others: "Les autres classes",
    outside: "Extrapolation",
  },
  mapGroups: {
    others: "Autres questions",
  },
};
